/** The chance of winning a game of Klondike, move by move. */

import { html, svg, type TemplateResult } from "lit-html";
import type { Judgement } from "../../engine/types.ts";

/** A fall that is not marked is luck, or too small to blame. */
export function chartView(judgement: Judgement | undefined, count: number): TemplateResult {
  const heightOf = (chance: number): number => Math.round(1000 * (1 - chance)) / 10;
  const points = judgement?.chances.map((chance, step) => `${step} ${heightOf(chance)}`).join("L");
  const falls = judgement?.mistakes.map(
    ({ step, before, after }) =>
      svg`<path class="fall" d="M${step} ${heightOf(before)}L${step + 1} ${heightOf(after)}"/>`,
  );
  const curve = svg`<path class="area" d="M0 100L${points}V100Z"/><path d="M${points}"/>${falls}`;
  return html`<svg id="review-chart" viewBox="0 0 ${count || 1} 100"
    preserveAspectRatio="none" aria-hidden="true"><path class="half" d="M0 50H${count}"/>${points && curve}</svg>`;
}
