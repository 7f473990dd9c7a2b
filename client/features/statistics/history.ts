/** The player's latest games. */

import { html, type TemplateResult } from "lit-html";
import { splitMoves } from "../../engine/notation.ts";
import { dateText, t, timeText } from "../../site/text.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { standingText } from "../par/wording.ts";
import { addressOf, addressOfSaved } from "../play/links.ts";
import { dealName, factsOf } from "../play/wording.ts";
import { scoreText } from "./scores.ts";
import { outcomeOf } from "./statistics.ts";

function historyRow(saved: SavedGame): TemplateResult {
  const { game, start, daily, par } = saved;
  const outcome = outcomeOf(saved);
  const win = outcome === "variant" ? undefined : saved.win;
  // A game left just after a restart is told by the attempt that was made.
  const attempt = (!saved.moves && saved.beforeRestart) || saved;
  const moves = win ? splitMoves(win.moves) : splitMoves(attempt.moves).slice(0, attempt.cursor);
  const when = dateText(win?.at ?? saved.updatedAt, { dateStyle: "medium" });
  const link = (key: string, href: string): TemplateResult =>
    html`<a href=${href} aria-label="${t(key)}: ${dealName(saved)}, ${when}">${t(key)}</a>`;
  const more = [
    timeText(win?.ms ?? attempt.ms),
    win ? scoreText(saved, win) : "",
    win && par ? standingText(win, par) : "",
  ];
  const onward =
    outcome === "open"
      ? link("tool.resume", addressOfSaved(saved))
      : link("statistics.replay", `${addressOf(game, { start, daily })}&afresh`);
  return html`<li data-outcome=${outcome}>
    <p><strong>${t(`statistics.outcome.${outcome}`)}</strong> <span>${when}</span>
      ${factsOf(saved, moves.length, ...more)}</p>
    ${moves.length ? link("statistics.review", addressOf(game, { start, moves })) : ""}${onward}
  </li>`;
}

/** `games` come newest first. */
export function historyView(games: SavedGame[], listed: number, more: () => void): TemplateResult {
  const rows = games.slice(0, listed).map(historyRow);
  return html`<h3>${t("statistics.history")}</h3>
    <ul id="history" class="rows history">${rows.length ? rows : html`<li>${t("statistics.none")}</li>`}</ul>
    <p class="buttons" ?hidden=${games.length <= listed}><button type="button" class="button"
      id="history-more" @click=${more}>${t("statistics.more")}</button></p>`;
}
