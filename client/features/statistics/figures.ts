/** The head of the statistics: the ring of wins, the records and the chart. */

import { html, nothing, type TemplateResult } from "lit-html";
import { dateText, numberText, t, timeText } from "../../site/text.ts";
import { signed } from "../par/wording.ts";
import type { Statistics } from "./statistics.ts";

const NONE = "–";

const percent = (share: number): string => numberText(share, { style: "percent" });

const rows = (values: Record<string, string | number>): TemplateResult[] =>
  Object.entries(values).map(
    ([name, value]) => html`<div class=${name}><dt>${t(`statistics.${name}`)}</dt>
      <dd data-figure=${name}>${typeof value === "number" ? numberText(value) : value}</dd></div>`,
  );

/** The labels are outside the drawing, so that they keep the size of the text. */
function chart({ trend }: Statistics): TemplateResult | typeof nothing {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last || first === last) return nothing;
  const points = trend.map(({ rate }, at) => `${at / (trend.length - 1)},${1 - rate}`).join(" ");
  const [from = "", to = ""] = [first, last].map(({ at }) => dateText(at, { dateStyle: "medium" }));
  return html`<figure class="chart">
    <p aria-hidden="true"><span>${percent(1)}</span><span>${percent(0)}</span></p>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img"
      aria-label=${trend.map(({ rate }) => percent(rate)).join(", ")}>
      <polygon points="0,1 ${points} 1,1"/><polyline points=${points}/>
    </svg>
    <figcaption>${t("statistics.chart", { from, to })}</figcaption>
  </figure>`;
}

/** The ring's number counts every win, and its colours tell those with help apart. */
export function figuresView(totals: Statistics, best: { score?: number } | false): TemplateResult {
  const { played, won, assisted, streak, bestMs, overPar } = totals;
  const [count, total] = [won + assisted, overPar.length];
  const inPar = overPar.filter((over) => over <= 0).length;
  const turns = `--won: ${won / (played || 1)}turn; --all-wins: ${count / (played || 1)}turn`;
  const records = {
    streak,
    ...(best && { "best-score": best.score ?? NONE }),
    "best-time": bestMs === undefined ? NONE : timeText(bestMs),
    "fewest-moves": totals.fewestMoves ?? NONE,
  };
  const details = {
    rate: played ? percent(won / played) : NONE,
    "best-streak": totals.bestStreak,
    "over-par": total ? signed(overPar.reduce((sum, over) => sum + over) / total) : NONE,
    "in-par": total ? t("statistics.some-of", { some: inPar, total }) : NONE,
  };
  return html`<div class="overview">
      <p id="statistics-ring" class="ring" .style=${turns}><strong>${numberText(count)}</strong>
        ${t("statistics.wins", { count })}</p>
      <dl id="statistics-shares" class="shares">${rows({ won, assisted, lost: played - count, played })}</dl>
    </div>
    <dl id="statistics-records" class="figures" ?hidden=${!won}>${rows(records)}</dl>
    ${chart(totals)}
    <details class="fold">
      <summary>${t("statistics.details")}</summary>
      <dl class="shares">${rows(details)}</dl>
      <p>${t("statistics.counting.once")} ${t("statistics.counting.help")}</p>
      <p>${t("statistics.counting.par")}</p>
    </details>`;
}
