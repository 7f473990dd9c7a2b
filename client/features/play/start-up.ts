/** Which game the page opens with. */
import type { Engine } from "../../engine/engine.ts";
import type { Game } from "../../engine/types.ts";
import { gameOfThisTab } from "../../pages/address.ts";
import { config, type DailySchedule, findGame } from "../../site/config.ts";
import { problemText, t } from "../../site/text.ts";
import { gamesUnderWay, unreadable } from "../../store/games.ts";
import { isStarted } from "../../store/saved-game.ts";
import { isDailyPage } from "../daily/daily-page.ts";
import type { Launcher } from "./launcher.ts";
import { type Link, readLink } from "./links.ts";
import { Play } from "./play.ts";
import type { Origin } from "./switcher.ts";

export interface Arrival {
  play: Play;
  origin: Origin;
  /** A link with moves. It is reviewed over the player's own game. */
  toReview?: { link: Link; isSomebodyElses: boolean };
  wantsSolution: boolean;
  /** The solver's page has shown how this board is won. */
  sawSolution: boolean;
  warning: string;
}

/** `/` leads here with this mark, since only the page can know what was last played. */
const FROM_ENTRANCE = "#continue";
const MOST_PROBLEMS = 3;

const namesGame = (query: URLSearchParams): boolean =>
  ["deal", "board", "daily", "saved"].some((name) => query.has(name));

/** A copy installed from the first release may still start at the main game, with no mark. */
const isOldLaunch = (game: Game): boolean =>
  game.name === config.games[0]?.name &&
  !isDailyPage() &&
  history.length === 1 &&
  !history.state &&
  !location.hash &&
  matchMedia("(display-mode: standalone)").matches;

/** Goes to the page of the game last played, if that is another. Tells whether it has. */
export async function leavesForAnotherGame(game: Game): Promise<boolean> {
  if (location.hash !== FROM_ENTRANCE && !isOldLaunch(game)) return false;
  history.replaceState(null, "", location.pathname + location.search);
  const [last] = namesGame(new URLSearchParams(location.search)) ? [] : await gamesUnderWay();
  if (!last || last.game === game.name) return false;
  location.replace(findGame(last.game).link);
  return true;
}

export async function arrive(
  engine: Engine,
  game: Game,
  schedule: DailySchedule,
  launcher: Launcher,
): Promise<Arrival> {
  const warnings = new Set<string>();
  const arrived = new AbortController();
  unreadable.on((why) => warnings.add(t(`save.${why}`)), arrived.signal);
  const query = new URLSearchParams(location.search);
  const wantsToday = isDailyPage() && !namesGame(query);
  if (wantsToday) query.set("daily", "");
  const read = readLink(query, engine, game, schedule);
  if (Array.isArray(read)) {
    warnings.add([t("table.bad-link"), ...read.slice(0, MOST_PROBLEMS).map(problemText)].join(" "));
  }
  const anyLink = Array.isArray(read) ? undefined : (read ?? undefined);
  const [link, withMoves] = anyLink?.moves ? [undefined, anyLink] : [anyLink];

  const [keptId, namedId] = [gameOfThisTab(), query.get("saved")];
  const left = keptId ? await launcher.byId(keptId) : undefined;
  // A deal that lay untouched past midnight gives way to today's.
  const kept = wantsToday && left && !isStarted(left) ? undefined : left;
  const named = namedId ? await launcher.byId(namedId) : undefined;
  const chosen = kept ? undefined : (named ?? (link && (await launcher.linked(link))));
  const found = kept ?? chosen ?? (await launcher.lastPlayed()) ?? (await launcher.lastDealt());
  const play = new Play(engine, game, found ?? launcher.newDeal(), !found);
  if (chosen) play.open(chosen);
  await play.catchUp();
  const waiting = link && (await launcher.lastPlayed(play.saved.id))?.id;
  const own = withMoves && (await launcher.gamesThrough(withMoves.start, withMoves.moves ?? []));
  arrived.abort();
  return {
    play,
    origin: { link, waiting },
    toReview: withMoves && { link: withMoves, isSomebodyElses: !own?.length },
    wantsSolution: Boolean(link) && query.has("watch"),
    sawSolution: Boolean(link) && query.has("assisted"),
    warning: [...warnings].join(" "),
  };
}
