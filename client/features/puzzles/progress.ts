/** What the player's results at puzzles add up to. Nothing else is stored: see docs/puzzles.md. */

/** A puzzle's number, or the fingerprint of a position from the player's own game. */
export type PuzzleId = number | string;

export const HAPPENINGS = ["slipped", "hinted", "shown", "solved", "skipped"] as const;
export type Happening = (typeof HAPPENINGS)[number];

/** The first time that something happened in a puzzle on one day. */
export interface Result {
  puzzle: PuzzleId;
  /** The player's own positions have none. */
  level?: number;
  day: string;
  what: Happening;
  at: number;
}

/** All that happened in a puzzle on one day. */
export interface Try extends Omit<Result, "what"> {
  /** `clean` is solved with no losing move and no help before it. */
  outcome: "open" | "skipped" | "shown" | "solved" | "clean";
  /** There was a losing move, or help, before any solution. */
  stumbled: boolean;
}

export const HIGHEST_LEVEL = 5;
const CLEAN_TO_RISE = 3;
const STUMBLES_TO_FALL = 2;

export const isSolved = ({ outcome }: Try): boolean => outcome === "clean" || outcome === "solved";

/** The oldest first. */
export function triesOf(results: Iterable<Result>): Try[] {
  const tries = new Map<string, Try>();
  for (const { what, ...result } of [...results].sort((a, b) => a.at - b.at)) {
    const key = `${result.puzzle} ${result.day}`;
    const one = tries.get(key) ?? { ...result, outcome: "open", stumbled: false };
    tries.set(key, one);
    if (isSolved(one)) continue;
    if (what === "solved") one.outcome = one.stumbled ? "solved" : "clean";
    else if (what !== "skipped") one.stumbled = true;
    if (what === "shown" || (what === "skipped" && one.outcome === "open")) one.outcome = what;
  }
  return [...tries.values()];
}

/** An easier puzzle cannot raise the level, nor a harder one lower it. */
export function levelAfter(tries: Try[]): number {
  let [level, clean, stumbles] = [1, 0, 0];
  for (const one of tries) {
    if (one.level === undefined) continue;
    if (one.outcome === "clean") [clean, stumbles] = [clean + Number(one.level >= level), 0];
    else if (one.stumbled && one.level <= level) [clean, stumbles] = [0, stumbles + 1];
    const step = Number(clean === CLEAN_TO_RISE) - Number(stumbles === STUMBLES_TO_FALL);
    if (step) [level, clean, stumbles] = [Math.max(1, Math.min(HIGHEST_LEVEL, level + step)), 0, 0];
  }
  return level;
}

/** The latest try has lowered the level. */
export const hasJustFallen = (tries: Try[]): boolean =>
  levelAfter(tries) < levelAfter(tries.slice(0, -1));

export const countSolved = (tries: Try[]): number =>
  new Set(tries.filter(isSolved).map(({ puzzle }) => puzzle)).size;
