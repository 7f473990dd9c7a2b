/** The player's result beside a friend's. */
import { html, nothing, type TemplateResult } from "lit-html";
import { countMoves } from "../../engine/notation.ts";
import type { Challenge } from "../../engine/types.ts";
import { capital, t, timeText } from "../../site/text.ts";
import type { Deal, Par, Win } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { parLabel, signed } from "../par/wording.ts";
import { scoreOf } from "../statistics/scores.ts";

export type Result = Omit<Challenge, "at">;

/** A clock or a score that the player has hidden is left out. */
export const resultOf = (deal: Deal, win: Omit<Win, "at">): Result => ({
  moves: countMoves(win.moves),
  seconds: settings.showClock ? Math.floor(win.ms / 1000) : undefined,
  points: settings.showScore ? scoreOf(deal, win.moves) : undefined,
  assisted: win.assisted,
  nickname: "",
});

const timeOf = ({ seconds }: Result): string =>
  seconds === undefined ? "" : timeText(seconds * 1000);

const helpOf = ({ assisted }: Result): string =>
  t(assisted ? "common.assisted" : "common.unassisted");

export const nameOf = ({ nickname }: Result): string => nickname || t("challenge.someone");

export function resultText(result: Result): string {
  const { moves, points } = result;
  const score = points === undefined ? "" : t("table.score", { count: points });
  const parts = [t("common.moves", { count: moves }), timeOf(result), score, helpOf(result)];
  return parts.filter(Boolean).join(" · ");
}

/** As with one's own wins: without help first, then by moves, then by time if both have one. */
export function verdictText(mine: Result, theirs: Result): string {
  const leads = {
    help: Number(theirs.assisted) - Number(mine.assisted),
    moves: theirs.moves - mine.moves,
    time: (theirs.seconds ?? Number.NaN) - (mine.seconds ?? Number.NaN),
  };
  const [by, lead] = Object.entries(leads).find(([, lead]) => lead) ?? [];
  if (!lead) return t("challenge.tie");
  const blanks = { name: nameOf(theirs), count: Math.abs(lead) };
  return t(`challenge.${lead > 0 ? "won" : "lost"}-by-${by}`, blanks);
}

export function comparisonView(mine: Result, theirs: Result, par?: Par | null): TemplateResult {
  const row = (label: string, figure: (result: Result) => string | number | undefined) => {
    const figures = [mine, theirs].map(figure);
    return figures.some((one) => one === undefined || one === "")
      ? nothing
      : html`<tr><th scope="row">${label}</th>${figures.map((one) => html`<td>${one}</td>`)}</tr>`;
  };
  const overPar = ({ moves }: Result): string => (par ? signed(moves - countMoves(par.moves)) : "");
  const hadHelp = mine.assisted || theirs.assisted;
  return html`<p class="result" id="challenge-verdict">${verdictText(mine, theirs)}</p>
    <table class="comparison">
      <thead><tr><td></td><th scope="col">${t("challenge.you")}</th><th scope="col"><bdi>${nameOf(theirs)}</bdi></th></tr></thead>
      <tbody>${[
        row(t("challenge.moves"), ({ moves }) => moves),
        row(par ? capital(parLabel(par)) : "", overPar),
        row(t("challenge.time"), timeOf),
        row(t("challenge.points"), ({ points }) => points),
        hadHelp
          ? row(t("challenge.help"), ({ assisted }) => t(assisted ? "tutorial.yes" : "tutorial.no"))
          : nothing,
      ]}</tbody>
    </table>`;
}
