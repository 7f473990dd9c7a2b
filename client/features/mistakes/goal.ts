/** The card to free in the puzzle of a lost game. */
import { LONGEST_LESSON } from "../../coach/page-coach.ts";
import { neededFor, stepsOf } from "../../coach/steps.ts";
import type { Position } from "../../engine/position.ts";
import type { Card, Why } from "../../engine/types.ts";

interface Goal {
  card: Card;
  /** A way to free it that keeps the win has this many moves. */
  length: number;
}

/**
 * The trapped card or, if that is too far off, the deepest that is freed on the way to it. One that
 * the move traps too comes first, so that the puzzle's reason can end at its goal.
 */
export function goalOf(before: Position, { card, moves, trapped }: Why): Goal {
  const far = { card, length: moves.length };
  if (far.length <= LONGEST_LESSON) return far;
  const steps = stepsOf(before, moves);
  const depth = (goal: Goal): number => before.runFrom(goal.card).length;
  const near = steps
    .flatMap((step) =>
      step.uncovers && !before.isFree(step.uncovers)
        ? { card: step.uncovers, length: neededFor(steps, step).length }
        : [],
    )
    .filter(({ length }) => length <= LONGEST_LESSON);
  const isTrapped = (goal: Goal): number => Number(trapped.includes(goal.card));
  return (
    near.sort(
      (a, b) => isTrapped(b) - isTrapped(a) || depth(b) - depth(a) || b.length - a.length,
    )[0] ?? far
  );
}
