/** The figures, the chart and the history of one game. */
import { splitMoves } from "../engine/notation.ts";
import { addressOf, addressOfSaved } from "../game/links.ts";
import type { Pars } from "../game/pars.ts";
import { dealName } from "../hud/game-text.ts";
import { signed, standingText } from "../hud/par-text.ts";
import { byId, element, onClick, svg } from "../lib/dom.ts";
import { config } from "../page/config.ts";
import { whenOpened } from "../page/dialogs.ts";
import { dateText, t, timeText } from "../page/text.ts";
import { playedGames } from "../store/games.ts";
import { newestFirst, type SavedGame } from "../store/saved-game.ts";
import { outcomeOf, type Statistics, summarise } from "../store/statistics.ts";

const PAGE_SIZE = 10;
const NONE = "–";

const percent = (share: number): string =>
  share.toLocaleString(config.language, { style: "percent" });

function figures(totals: Statistics): HTMLElement[] {
  const { overPar } = totals;
  const total = overPar.length;
  const inPar = overPar.filter((over) => over <= 0).length;
  const values = {
    played: totals.played,
    won: totals.won,
    rate: totals.played ? percent(totals.won / totals.played) : NONE,
    assisted: totals.assisted,
    streak: totals.streak,
    "best-streak": totals.bestStreak,
    "best-time": totals.bestMs === undefined ? NONE : timeText(totals.bestMs),
    "fewest-moves": totals.fewestMoves ?? NONE,
    "over-par": total ? signed(overPar.reduce((sum, over) => sum + over) / total) : NONE,
    "in-par": total ? t("statistics.some-of", { some: inPar, total }) : NONE,
  };
  return Object.entries(values).map(([name, value]) =>
    element(
      "div",
      {},
      element("dt", {}, t(`statistics.${name}`)),
      element("dd", { "data-figure": name }, value.toLocaleString(config.language)),
    ),
  );
}

function chart({ trend }: Statistics): Element[] {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last || first === last)
    return [element("figcaption", {}, t("statistics.no-chart"))];
  const y = (rate: number): number => 66 - rate * 58;
  const points = trend.map(
    ({ rate }, index) => `${38 + (index * 258) / (trend.length - 1)},${y(rate)}`,
  );
  const grid = [0, 0.5, 1].flatMap((rate) => [
    svg("line", { x1: 38, x2: 296, y1: y(rate), y2: y(rate) }),
    svg("text", { x: 33, y: y(rate) + 3.5 }, percent(rate)),
  ]);
  const label = trend.map(({ rate }) => percent(rate)).join(", ");
  const [from, to] = [first, last].map(({ at }) => dateText(at, { dateStyle: "medium" }));
  return [
    svg(
      "svg",
      { viewBox: "0 0 300 72", role: "img", "aria-label": label },
      ...grid,
      svg("polygon", { points: `38,66 ${points.join(" ")} 296,66` }),
      svg("polyline", { points: points.join(" ") }),
    ),
    element("figcaption", {}, t("statistics.chart", { from: from as string, to: to as string })),
  ];
}

function historyRow(saved: SavedGame): HTMLElement {
  const { game, start, daily, win, par } = saved;
  const outcome = outcomeOf(saved);
  // A game left just after a restart is told by the attempt that was made.
  const attempt = (!saved.moves && saved.beforeRestart) || saved;
  const moves = win ? splitMoves(win.moves) : splitMoves(attempt.moves).slice(0, attempt.cursor);
  const when = dateText(win?.at ?? saved.updatedAt, { dateStyle: "medium" });
  const link = (key: string, href: string): HTMLElement =>
    element(
      "a",
      { class: "button", href, "aria-label": `${t(key)}: ${dealName(saved)}, ${when}` },
      t(key),
    );
  const details = [
    when,
    t("common.moves", { count: moves.length }),
    timeText(win?.ms ?? attempt.ms),
    ...(win && par ? [standingText(win, par).replaceAll(" ", "\u00a0")] : []),
  ];
  return element(
    "li",
    { "data-outcome": outcome },
    element(
      "p",
      {},
      element("strong", {}, t(`statistics.outcome.${outcome}`)),
      ` ${dealName(saved)}`,
      element("small", {}, details.join(" · ")),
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
      byId("statistics-figures").replaceChildren(...figures(summarise(games)));
      // Only the details, because a link that is made again would lose the focus.
      const details = historyRow(saved).querySelector("small") as Element;
      list.children[index]?.querySelector("small")?.replaceWith(details);
    }
  };

  const draw = async (): Promise<void> => {
    const game = chosen.value;
    const games = await playedGames(game);
    if (game !== chosen.value) return;
    const totals = summarise(games);
    byId("statistics-figures").replaceChildren(...figures(totals));
    byId("statistics-chart").replaceChildren(...chart(totals));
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
