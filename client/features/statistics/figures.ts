/** The head of the statistics: the ring of wins, the times and the records. */

import { html, type TemplateResult } from "lit-html";
import { numberText, t, timeText } from "../../site/text.ts";
import { signed } from "../par/wording.ts";
import type { Statistics } from "./statistics.ts";

const NONE = "–";

export const percent = (share: number): string => numberText(share, { style: "percent" });

const rows = (values: Record<string, string | number>): TemplateResult[] =>
  Object.entries(values).map(
    ([name, value]) => html`<div class=${name}><dt>${t(`statistics.${name}`)}</dt>
      <dd data-figure=${name}>${typeof value === "number" ? numberText(value) : value}</dd></div>`,
  );

/** Such as "12 h 5 min". */
export function durationText(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  const some = (count: number, unit: string): string => numberText(count, { style: "unit", unit });
  const rest = some(minutes % 60, "minute");
  return minutes < 60 ? rest : `${some(Math.floor(minutes / 60), "hour")} ${rest}`;
}

/** The ring's number counts every win, and its colours tell those with help apart. */
export function overviewView(totals: Statistics): TemplateResult {
  const { played, won, assisted, winningMs, totalMs } = totals;
  const count = won + assisted;
  const turns = `--won: ${won / (played || 1)}turn; --all-wins: ${count / (played || 1)}turn`;
  const times = {
    "mean-time": count ? timeText(winningMs / count) : NONE,
    "total-time": durationText(totalMs),
  };
  return html`<div class="overview">
      <p id="statistics-ring" class="ring" .style=${turns}><strong>${numberText(count)}</strong>
        ${t("statistics.wins", { count })}</p>
      <dl id="statistics-shares" class="shares">${rows({ won, assisted, lost: played - count, played })}</dl>
    </div>
    <dl class="shares" ?hidden=${!played}>${rows(times)}</dl>`;
}

export function recordsView(totals: Statistics, best: { score?: number } | false): TemplateResult {
  const { played, won, streak, bestMs, overPar } = totals;
  const [total, inPar] = [overPar.length, overPar.filter((over) => over <= 0).length];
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
  return html`<dl id="statistics-records" class="figures" ?hidden=${!won}>${rows(records)}</dl>
    <details class="fold">
      <summary>${t("statistics.details")}</summary>
      <dl class="shares">${rows(details)}</dl>
      <p>${t("statistics.counting.once")} ${t("statistics.counting.help")}</p>
      <p>${t("statistics.counting.par")}</p>
    </details>`;
}
