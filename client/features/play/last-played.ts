/** The order in which the player last played their unfinished games. */
import * as v from "valibot";
import { config } from "../../site/config.ts";
import { unfinishedGames } from "../../store/games.ts";
import { isVariant } from "../../store/merge.ts";
import { isStarted, type SavedGame } from "../../store/saved-game.ts";
import { readJson, writeText } from "../../store/web-storage.ts";

const KEY = "docena.resumed";
const VERSION = 1;
/** A game that drops out is ordered by its last move. */
const MOST_KEPT = 50;
const Resumed = v.object({
  version: v.literal(VERSION),
  times: v.array(v.tuple([v.string(), v.number()])),
});

/** By id, when the player last went back to each game, the most recent last. */
function resumedTimes(): Map<string, number> {
  const found = readJson(KEY);
  return new Map(v.is(Resumed, found) ? found.times : []);
}

/** Makes this the game last played, without changing it. */
export function noteResumed(id: string): void {
  const others = [...resumedTimes()].filter(([other]) => other !== id);
  const times = [...others, [id, Date.now()]].slice(-MOST_KEPT);
  writeText(KEY, JSON.stringify({ version: VERSION, times }));
}

/** A variant comes after its main game, unless the player has chosen it. */
export function lastPlayedFirst(games: SavedGame[]): SavedGame[] {
  const resumedAt = resumedTimes();
  const playedAt = (saved: SavedGame): number =>
    Math.max(isVariant(saved) ? 0 : saved.updatedAt, resumedAt.get(saved.id) ?? 0);
  return games.toSorted((a, b) => playedAt(b) - playedAt(a));
}

/**
 * The games of every kind to go back to: those begun, and a new deal from which undo still leads
 * to the game that was given up for it.
 */
export async function gamesToResume(): Promise<SavedGame[]> {
  const isKnown = ({ game }: SavedGame): boolean => config.games.some(({ name }) => name === game);
  const games = (await unfinishedGames()).filter(isKnown);
  return lastPlayedFirst(games.filter((saved) => isStarted(saved) || saved.replaces));
}
