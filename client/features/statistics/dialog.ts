/** The statistics: of one game, on two pages, or of all together. */

import { html, render, type TemplateResult } from "lit-html";
import type { Game } from "../../engine/types.ts";
import { byId, setAttribute } from "../../lib/dom.ts";
import { config, findGame } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { playedGames } from "../../store/games.ts";
import { newestFirst } from "../../store/saved-game.ts";
import { settings, settingsChanged } from "../../store/settings.ts";
import { dialogBody, dialogChanged, isShown, whenOpened } from "../../ui/dialogs.ts";
import { studySome } from "../mistakes/study.ts";
import * as pars from "../par/pars.ts";
import { afreshView, countedSinceView } from "./afresh.ts";
import { overviewView, recordsView } from "./figures.ts";
import { historyView } from "./history.ts";
import { levelView, mistakesView, readLearning } from "./learning.ts";
import { progressView } from "./progress.ts";
import { bestScore } from "./scores.ts";
import { isCounted, summarise } from "./statistics.ts";
import { totalsView } from "./totals.ts";

const LISTED_AT_A_TIME = 10;
const PAGES = ["summary", "progress"] as const;

let page: (typeof PAGES)[number] = "summary";

function show(view: TemplateResult, signal: AbortSignal): void {
  if (signal.aborted) return;
  render(html`${countedSinceView()}${view}`, byId("statistics-figures"));
  setAttribute(byId("statistics-figures"), "aria-busy", false);
}

function pagesView(draw: () => void): TemplateResult {
  const option = (name: typeof page): TemplateResult => {
    const turn = (): void => {
      page = name;
      draw();
    };
    return html`<label><input type="radio" name="statistics-page" value=${name}
      .checked=${name === page} @change=${turn}><span>${t(`statistics.page.${name}`)}</span></label>`;
  };
  return html`<div class="choice segments" role="radiogroup"
    aria-label=${t("statistics.pages")}>${PAGES.map(option)}</div>`;
}

async function showAll(signal: AbortSignal): Promise<void> {
  const games = (await Promise.all(config.games.map(({ name }) => playedGames(name)))).flat();
  show(html`${totalsView(games.filter(isCounted))}${afreshView(games.length > 0)}`, signal);
}

async function showOne(game: Game, signal: AbortSignal): Promise<void> {
  const games = (await playedGames(game.name)).sort(newestFirst);
  const counted = games.filter(isCounted);
  let learning = await readLearning(game, games);
  let score: number | undefined;
  let listed = LISTED_AT_A_TIME;

  const listMore = (): void => {
    listed += LISTED_AT_A_TIME;
    draw();
  };

  const summaryView = (): TemplateResult => {
    const totals = summarise(counted);
    return html`${overviewView(totals)}${recordsView(totals, game.draw > 0 && { score })}
      ${mistakesView(learning)}${levelView(learning)}
      ${historyView(games, listed, listMore)}${afreshView(games.length > 0)}`;
  };

  const draw = (): void => {
    const view = page === "progress" ? progressView(counted, learning) : summaryView();
    show(html`${pagesView(draw)}${view}`, signal);
  };

  const study = async (): Promise<void> => {
    while (learning.tasks.length && !signal.aborted) {
      const couldSearch = await studySome(game, learning.tasks, signal);
      if (signal.aborted) return;
      learning = await readLearning(game, games);
      if (!couldSearch) learning.tasks = [];
      draw();
    }
  };

  draw();
  void study();
  if (game.draw) {
    score = await bestScore(counted);
    draw();
  }
  // The latest wins that came before their par get it now.
  for (const saved of games.slice(0, LISTED_AT_A_TIME)) {
    if (!saved.win || saved.par !== undefined || signal.aborted) continue;
    saved.par = await pars.find(saved, signal);
    draw();
  }
}

export function startStatistics(): void {
  const chosen = byId<HTMLSelectElement>("statistics-game");
  let work = new AbortController();
  let { countFrom } = settings;

  const refresh = (): void => {
    work.abort();
    work = new AbortController();
    setAttribute(byId("statistics-figures"), "aria-busy", true);
    void (chosen.value ? showOne(findGame(chosen.value), work.signal) : showAll(work.signal));
  };

  whenOpened("statistics", refresh);
  chosen.addEventListener("change", refresh);
  dialogChanged.on(() => isShown("statistics") || work.abort());
  settingsChanged.on(() => {
    if (countFrom === settings.countFrom) return;
    countFrom = settings.countFrom;
    if (!isShown("statistics")) return;
    // The button that was pressed is about to go, and the way back is at the top.
    dialogBody("statistics").scrollTo(0, 0);
    byId("statistics-figures").focus({ preventScroll: true });
    refresh();
  });
}
