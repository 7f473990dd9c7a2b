/**
 * The one merge, for tabs, backups and other devices: see docs/formats.md. Its result is the same
 * in any order, and when it is repeated.
 */
import { countMoves, splitMoves } from "../engine/notation.ts";
import { bestFirst, type Par, type SavedGame } from "./saved-game.ts";
import { parseJson } from "./web-storage.ts";

/** A setting's value, and when the player chose it. */
export interface Choice {
  value: unknown;
  at: number;
}

/** The same text for equal values, whatever the order of their keys. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/** The first in `order`. Ties go by content, so that every device picks the same. */
function first<Kind>(candidates: Kind[], order: (a: Kind, b: Kind) => number): Kind | undefined {
  return [...candidates].sort((a, b) => order(a, b) || (canonical(a) < canonical(b) ? -1 : 1))[0];
}

/** A hash for each move, which stands for that move after those before it. */
function hashesOf(line = ""): number[] {
  let hash = 0x811c9dc5;
  return splitMoves(line).map((move) => {
    for (const letter of `${move}.`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
    return hash >>> 0;
  });
}

const everPlayed = ({ moves, beforeRestart, dropped = [] }: SavedGame): Set<number> =>
  new Set([...hashesOf(moves), ...hashesOf(beforeRestart?.moves), ...dropped]);

/** Whether every move ever played in `other` has been played in `snapshot` too. */
export function covers(snapshot: SavedGame, other: SavedGame): boolean {
  const played = everPlayed(snapshot);
  return [...everPlayed(other)].every((hash) => played.has(hash));
}

/** The next snapshot of a game, which a merge keeps in place of `saved`. */
export function revise(saved: SavedGame, changes: Partial<SavedGame>): SavedGame {
  const updatedAt = Math.max(Date.now(), saved.updatedAt + 1);
  const next = { ...saved, ...changes, updatedAt, dropped: undefined };
  const kept = everPlayed(next);
  const dropped = [...everPlayed(saved)].filter((hash) => !kept.has(hash));
  return dropped.length ? { ...next, dropped } : next;
}

/** A game that was played on differently in two places has variants: `ID 1`, `ID 2` and so on. */
export const mainId = (id: string): string => id.split(" ", 1)[0] as string;
export const isVariant = ({ id }: SavedGame): boolean => id !== mainId(id);

const latestFirst = (a: SavedGame, b: SavedGame): number =>
  b.updatedAt - a.updatedAt || b.ms - a.ms;

const shortestFirst = (a: Par, b: Par): number => countMoves(a.moves) - countMoves(b.moves);

/** What holds for a game whichever snapshot it was noted in. */
function sharedBy(snapshots: SavedGame[]): Partial<SavedGame> {
  const wins = snapshots.flatMap(({ win }) => win ?? []);
  const pars = snapshots.flatMap(({ par }) => par ?? []);
  const challenges = snapshots.flatMap(({ challenge }) => challenge ?? []);
  return {
    challenge: first(challenges, (a, b) => b.at - a.at),
    assisted: snapshots.some(({ assisted }) => assisted),
    win: first(wins, bestFirst),
    par: first(pars, shortestFirst) ?? snapshots.find(({ par }) => par === null)?.par,
  };
}

/**
 * Of the snapshots of one game, each that has a move of its own. The main one, which keeps the id and
 * is counted, is the one played most among those not given up.
 */
export function mergeSnapshots(snapshots: SavedGame[]): SavedGame[] {
  const id = mainId(snapshots[0]?.id ?? "");
  const shared = sharedBy(snapshots);
  const mostPlayedFirst = (a: SavedGame, b: SavedGame): number =>
    everPlayed(b).size - everPlayed(a).size || latestFirst(a, b);
  const kept: SavedGame[] = [];
  for (let rest = snapshots.map((snapshot) => ({ ...snapshot, ...shared, id })); rest.length; ) {
    const best = first(rest, mostPlayedFirst) as SavedGame;
    kept.push(best);
    rest = rest.filter((snapshot) => snapshot !== best && !covers(best, snapshot));
  }
  kept.sort((a, b) => Number(Boolean(a.leftAt)) - Number(Boolean(b.leftAt)));
  return kept.map((snapshot, at) => (at ? { ...snapshot, id: `${id} ${at}` } : snapshot));
}

/** A list of snapshots for each game. */
export function groupSnapshots(snapshots: SavedGame[]): SavedGame[][] {
  const groups = new Map<string, SavedGame[]>();
  for (const snapshot of snapshots) {
    const id = mainId(snapshot.id);
    groups.set(id, [...(groups.get(id) ?? []), snapshot]);
  }
  return [...groups.values()];
}

export const mergeGames = (snapshots: SavedGame[]): SavedGame[] =>
  groupSnapshots(snapshots).flatMap(mergeSnapshots);

const timeOf = (record: string): number => Number(Object(parseJson(record)).at) || 0;

/** A record is a fact as JSON. Of two under one key, the earlier stands. */
export const mergeRecords = (...texts: string[]): string =>
  first(texts, (a, b) => timeOf(a) - timeOf(b)) as string;

export function mergeSettings(...sides: Record<string, Choice>[]): Record<string, Choice> {
  const latest = (name: string): Choice | undefined => {
    const choices = sides.flatMap((side) => side[name] ?? []);
    return first(choices, (a, b) => b.at - a.at);
  };
  return Object.fromEntries(
    sides.flatMap(Object.keys).map((name) => [name, latest(name) as Choice]),
  );
}
