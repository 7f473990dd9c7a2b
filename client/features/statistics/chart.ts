/** A figure over the player's games: a few wide columns, each with its number. */

import { html, type TemplateResult } from "lit-html";
import { dateText } from "../../site/text.ts";
import type { Ended } from "./improvement.ts";

const MOST_COLUMNS = 6;
const FEWEST_IN_A_COLUMN = 5;
export const FEWEST_TO_CHART = 2 * FEWEST_IN_A_COLUMN;

/** The games of each column, as many in one as in another. The few left over are the oldest. */
export function stretchesOf(games: Ended[]): Ended[][] {
  if (games.length < FEWEST_TO_CHART) return [];
  const length = Math.min(MOST_COLUMNS, Math.floor(games.length / FEWEST_IN_A_COLUMN));
  const size = Math.floor(games.length / length);
  const shown = games.slice(-size * length);
  return Array.from({ length }, (_, at) => shown.slice(at * size, (at + 1) * size));
}

interface Chart {
  name: string;
  stretches: Ended[][];
  figure: (games: Ended[]) => number;
  label: (value: number) => string;
  /** The value that fills the height, unless it is the chart's own highest. */
  highest?: number;
}

export function chartView({ name, stretches, figure, label, highest }: Chart): TemplateResult {
  const values = stretches.map(figure);
  const top = highest ?? Math.max(1, ...values);
  const columns = values.map(
    (value) => html`<li .style=${`--share: ${Math.max(0, value) / top}`}>${label(value)}</li>`,
  );
  const dates = [stretches[0]?.[0], stretches.at(-1)?.at(-1)].map(
    (game) => html`<span>${dateText(game?.at ?? 0, { dateStyle: "medium" })}</span> `,
  );
  return html`<figure class="chart ${name}" data-chart=${name}>
    <ol>${columns}</ol><figcaption>${dates}</figcaption></figure>`;
}
