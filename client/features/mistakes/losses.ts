/** The lines of play in which a mistake may be found, and which of them are still to be searched. */
import * as v from "valibot";
import { joinMoves, splitMoves } from "../../engine/notation.ts";
import { fingerprint } from "../../lib/fingerprint.ts";
import { addRecord, readRecords } from "../../store/records.ts";
import type { Progress, SavedGame } from "../../store/saved-game.ts";
import { Amount, Count, Start } from "../../store/shapes.ts";

/** The lines of older games are left alone, since a search of thousands would take minutes. */
const LATEST = 200;

const Loss = v.object({
  game: v.string(),
  start: Start,
  moves: v.string(),
  at: Amount,
  /** The saved game's `startedAt`, which tells one game on a deal from another. */
  begun: v.optional(Amount),
  /** The player has been told that this line loses. */
  told: v.optional(v.boolean()),
  /** The moves from this index on have just been made, and are not only still on the table. */
  from: v.optional(Count),
});
export type Loss = v.InferOutput<typeof Loss>;

export function idOf({ start, moves, begun, told, from, at }: Loss): string {
  const parts = [start, moves, begun, told, from === undefined ? undefined : at];
  return fingerprint(parts.filter((part) => part !== undefined).join(" "));
}

export function lossIn(saved: SavedGame, { moves, cursor }: Omit<Progress, "ms">): Loss {
  const { game, start, startedAt: begun, leftAt, updatedAt } = saved;
  const played = joinMoves(splitMoves(moves).slice(0, cursor));
  return { game, start, moves: played, at: leftAt ?? updatedAt, begun };
}

export const addLoss = (loss: Loss): Promise<void> =>
  addRecord(`abandoned ${loss.game} ${idOf(loss)}`, loss);

export const noteStudied = (game: string, line: string): Promise<void> =>
  addRecord(`studied ${game} ${line}`, { line });

export async function studiedIn(game: string): Promise<Set<string>> {
  const records = await readRecords(`studied ${game} `, v.object({ line: v.string() }));
  return new Set(records.map(({ line }) => line));
}

/** The newest first, and the time of the newest that is left out. A game given up needs no record. */
export async function latestLosses(game: string, games: SavedGame[]) {
  const givenUp = games
    .filter(({ leftAt, win }) => leftAt && !win)
    .sort((a, b) => Number(b.leftAt) - Number(a.leftAt))
    .slice(0, LATEST + 1)
    .map((saved) => lossIn(saved, saved.beforeRestart ?? saved));
  const noted = await readRecords(`abandoned ${game} `, Loss);
  const losses = [...givenUp, ...noted].sort((a, b) => b.at - a.at);
  // One game may have several lines: as it was told of, restarted and given up.
  const gameOf = ({ begun, at }: Loss): number => begun ?? at;
  const latest = new Set([...new Set(losses.map(gameOf))].slice(0, LATEST));
  const isLatest = (loss: Loss): boolean => latest.has(gameOf(loss));
  return {
    losses: losses.filter(isLatest),
    leftOutAt: losses.find((loss) => !isLatest(loss))?.at ?? 0,
  };
}
