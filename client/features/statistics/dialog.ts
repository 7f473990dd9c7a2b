/** The statistics of one game, and its history. */
import { splitMoves } from "../../engine/notation.ts";
import { byId, element, onClick } from "../../lib/dom.ts";
import { dateText, t, timeText } from "../../site/text.ts";
import { playedGames } from "../../store/games.ts";
import { newestFirst, type SavedGame } from "../../store/saved-game.ts";
import { whenOpened } from "../../ui/dialogs.ts";
import { facts } from "../../ui/facts.ts";
import type { Pars } from "../par/pars.ts";
import { standingText } from "../par/wording.ts";
import { addressOf, addressOfSaved } from "../play/links.ts";
import { dealName } from "../play/wording.ts";
import { drawFigures } from "./figures.ts";
import { outcomeOf, summarise } from "./statistics.ts";

const PAGE_SIZE = 10;

function historyRow(saved: SavedGame): HTMLElement {
  const { game, start, daily, win, par } = saved;
  const outcome = outcomeOf(saved);
  // A game left just after a restart is told by the attempt that was made.
  const attempt = (!saved.moves && saved.beforeRestart) || saved;
  const moves = win ? splitMoves(win.moves) : splitMoves(attempt.moves).slice(0, attempt.cursor);
  const when = dateText(win?.at ?? saved.updatedAt, { dateStyle: "medium" });
  const link = (key: string, href: string): HTMLElement =>
    element("a", { href, "aria-label": `${t(key)}: ${dealName(saved)}, ${when}` }, t(key));
  const details = [
    dealName(saved),
    t("common.moves", { count: moves.length }),
    timeText(win?.ms ?? attempt.ms),
    ...(win && par ? [standingText(win, par)] : []),
  ];
  return element(
    "li",
    { "data-outcome": outcome },
    element(
      "p",
      {},
      element("strong", {}, t(`statistics.outcome.${outcome}`)),
      " ",
      element("span", {}, when),
      facts(details),
    ),
    ...(moves.length ? [link("statistics.review", addressOf(game, { start, moves }))] : []),
    outcome === "open"
      ? link("tool.resume", addressOfSaved(saved))
      : link("statistics.replay", `${addressOf(game, { start, daily })}&afresh`),
  );
}

/** Returns a function that draws the dialog again. */
export function startStatistics(pars: Pars): () => Promise<void> {
  const chosen = byId<HTMLSelectElement>("statistics-game");
  const dialog = byId<HTMLDialogElement>("statistics");
  const list = byId("history");
  let unlisted: SavedGame[] = [];
  let parSearch = new AbortController();

  const listMore = (): void => {
    list.append(...unlisted.splice(0, PAGE_SIZE).map(historyRow));
    byId("history-more").hidden = !unlisted.length;
  };

  /** The latest wins that came before their par get it now. */
  const findPars = async (games: SavedGame[], signal: AbortSignal): Promise<void> => {
    for (const [index, saved] of games.slice(0, PAGE_SIZE).entries()) {
      if (!saved.win || saved.par !== undefined) continue;
      saved.par = await pars.find(saved, signal);
      if (signal.aborted) return;
      drawFigures(summarise(games));
      // Only the details, because a link that is made again would lose the focus.
      const details = historyRow(saved).querySelector("small") as Element;
      list.children[index]?.querySelector("small")?.replaceWith(details);
    }
  };

  const draw = async (): Promise<void> => {
    const game = chosen.value;
    const games = await playedGames(game);
    if (game !== chosen.value) return;
    drawFigures(summarise(games));
    unlisted = [...games.sort(newestFirst)];
    list.replaceChildren(...(games.length ? [] : [element("li", {}, t("statistics.none"))]));
    listMore();
    parSearch.abort();
    parSearch = new AbortController();
    if (dialog.open) void findPars(games, parSearch.signal);
  };

  whenOpened("statistics", draw);
  dialog.addEventListener("close", () => dialog.open || parSearch.abort());
  chosen.addEventListener("change", draw);
  onClick("history-more", listMore);
  return draw;
}
