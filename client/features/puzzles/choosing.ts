/** Which puzzle comes next. */
import type { Mistake } from "../../engine/types.ts";
import { isSolved, levelAfter, type PuzzleId, type Try } from "./progress.ts";

/** The puzzles in a day's practice, and how many of them may be the player's own positions. */
export const RUN_LENGTH = 5;
const OWN_IN_A_RUN = 2;

interface Own {
  id: PuzzleId;
  kind: Mistake;
  at: number;
  day: string;
}

export interface Choices {
  /** In the order of their numbers. */
  mined: { kind: Mistake; level: number }[];
  own: Own[];
  tries: Try[];
  today: string;
  /** Those laid since the page opened, in order. A second try on one day leaves no other trace. */
  laid?: PuzzleId[];
}

/** The puzzles finished on a day, with or without help. */
export const runOn = (tries: Try[], day: string): Try[] =>
  tries.filter((one) => one.day === day && (isSolved(one) || one.outcome === "shown"));

/** The player's own positions that they have not solved cleanly since losing them. */
export const unmastered = <Kind extends Own>(own: Kind[], tries: Try[]): Kind[] =>
  own.filter(
    ({ id, at }) =>
      !tries.some((one) => one.puzzle === id && one.outcome === "clean" && one.at > at),
  );

/** With `kind`, there must be a mined puzzle of that kind. */
export function choose(choices: Choices, kind?: Mistake): PuzzleId {
  const { mined, own, tries, today, laid = [] } = choices;
  const fits = (puzzle: { kind: Mistake }): boolean => !kind || puzzle.kind === kind;
  const numbered = mined.map((puzzle, index) => ({ ...puzzle, id: index + 1 })).filter(fits);
  const waiting = unmastered(own, tries).filter(fits);
  const lastTries = new Map(tries.map((one) => [one.puzzle, one]));
  const triedAt = (id: PuzzleId): number => lastTries.get(id)?.at ?? 0;

  const begun = [...waiting, ...numbered].find(({ id }) => {
    const last = lastTries.get(id);
    return last?.day === today && last.outcome === "open";
  });
  if (begun) return begun.id;

  const run = runOn(tries, today);
  const ownInRun = run.filter(({ level }) => level === undefined).length;
  const [due] = waiting
    .filter(({ id, day }) => day < today && lastTries.get(id)?.day !== today)
    .sort((a, b) => triedAt(a.id) - triedAt(b.id) || b.at - a.at);
  if (due && (ownInRun < OWN_IN_A_RUN || run.length >= RUN_LENGTH)) return due.id;

  // One never tried comes before any repeat, however far its level is from the player's.
  const level = levelAfter(tries);
  const distance = (puzzle: { level: number }): number => Math.abs(puzzle.level - level);
  const turn = (id: PuzzleId): number => (triedAt(id) ? laid.lastIndexOf(id) : -1);
  numbered.sort(
    (a, b) => turn(a.id) - turn(b.id) || triedAt(a.id) - triedAt(b.id) || distance(a) - distance(b),
  );
  return numbered[0]?.id as number;
}
