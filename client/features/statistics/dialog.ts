/** The statistics of one game, and its history. */

import { html, render, type TemplateResult } from "lit-html";
import { splitMoves } from "../../engine/notation.ts";
import { byId, setAttribute } from "../../lib/dom.ts";
import { findGame } from "../../site/config.ts";
import { dateText, t, timeText } from "../../site/text.ts";
import { playedGames } from "../../store/games.ts";
import { newestFirst, type SavedGame } from "../../store/saved-game.ts";
import { dialogChanged, isShown, whenOpened } from "../../ui/dialogs.ts";
import { studyLosses } from "../mistakes/study.ts";
import * as pars from "../par/pars.ts";
import { standingText } from "../par/wording.ts";
import { addressOf, addressOfSaved } from "../play/links.ts";
import { dealName, factsOf } from "../play/wording.ts";
import { figuresView } from "./figures.ts";
import { learningView, readLearning } from "./learning.ts";
import { bestScore, scoreText } from "./scores.ts";
import { outcomeOf, summarise } from "./statistics.ts";

const PAGE_SIZE = 10;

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

export function startStatistics(): void {
  const chosen = byId<HTMLSelectElement>("statistics-game");
  const figures = byId("statistics-figures");
  let work = new AbortController();

  const show = async (game: string, signal: AbortSignal): Promise<void> => {
    const hasScores = Boolean(findGame(game).draw);
    const games = (await playedGames(game)).sort(newestFirst);
    let learning = await readLearning(game, true);
    let totals = summarise(games);
    let score: number | undefined;
    let listed = PAGE_SIZE;

    const draw = (more = 0): void => {
      listed += more;
      const rows = games.slice(0, listed).map(historyRow);
      const view = html`${figuresView(totals, hasScores && { score })}${learningView(game, learning)}
        <h3>${t("statistics.history")}</h3>
        <ul id="history" class="rows history">${rows.length ? rows : html`<li>${t("statistics.none")}</li>`}</ul>
        <p class="buttons"><button type="button" class="button" id="history-more"
          ?hidden=${games.length <= listed} @click=${() => draw(PAGE_SIZE)}>${t("statistics.more")}</button></p>`;
      if (signal.aborted) return;
      render(view, figures);
      setAttribute(figures, "aria-busy", false);
    };

    const study = async (): Promise<void> => {
      await studyLosses(findGame(game), signal);
      learning = await readLearning(game, false);
      draw();
    };

    draw();
    void study();
    if (hasScores) {
      score = await bestScore(games);
      draw();
    }
    // The latest wins that came before their par get it now.
    for (const saved of games.slice(0, PAGE_SIZE)) {
      if (!saved.win || saved.par !== undefined || signal.aborted) continue;
      saved.par = await pars.find(saved, signal);
      totals = summarise(games);
      draw();
    }
  };

  const refresh = (): void => {
    work.abort();
    work = new AbortController();
    setAttribute(figures, "aria-busy", true);
    void show(chosen.value, work.signal);
  };

  whenOpened("statistics", refresh);
  chosen.addEventListener("change", refresh);
  dialogChanged.on(() => isShown("statistics") || work.abort());
}
