/** The card that is lit as the goal: the scene's own, or else one from a hint or "Try again". */
import type { Goal } from "../../coach/guide.ts";
import { director } from "../../director/director.ts";
import type { Change, Mode } from "../../director/mode.ts";
import { view } from "../../director/render-scene.ts";
import type { Line } from "../../engine/line.ts";
import { countMoves, joinMoves, splitMoves } from "../../engine/notation.ts";
import type { Card, Start } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import { type GivenGoal, readGoal, writeGoal } from "./given-goal.ts";

/** A goal holds from where it was given until its card is free, so undo and redo need no code. */
function holds({ card, after }: GivenGoal, { played, history }: Line): boolean {
  const before = splitMoves(after);
  return (
    before.every((move, at) => move === played[at]) &&
    !history.slice(before.length).some((position) => position.isFree(card))
  );
}

/** A move has freed the card that was given. */
export const reached = new Signal<Card>();
/** Each mode has its own, so the player's is still there after a review or a lesson. */
const given = new WeakMap<Mode, GivenGoal | undefined>();
let lit: { mode: Mode; start: Start; cursor: number; given?: Card } | undefined;

export function startGoals(): void {
  director.follow(follow);
}

export function current(): Goal | undefined {
  const goal = director.scene.marks?.goal;
  return goal ? { card: goal, isFixed: true } : standing();
}

/** How many moves had been played when a fixed goal was given, while it stands. */
export function fixedAt(): number | undefined {
  const goal = standing();
  return goal?.isFixed ? countMoves(goal.after) : undefined;
}

/** With no card, takes the given goal away. */
export function give(card?: Card, { isFixed = false } = {}): void {
  const { mode, scene, shown } = director;
  const saved = scene.address.saved ?? "";
  const goal = card ? { card, saved, after: joinMoves(shown.played), isFixed } : undefined;
  given.set(mode, goal);
  if (mode.name === "playing") writeGoal(shown.opening.game.name, goal);
  light();
}

function standing(): GivenGoal | undefined {
  const { mode, scene, shown } = director;
  if (mode.name === "playing" && !given.has(mode)) {
    given.set(mode, readGoal(shown.opening.game.name));
  }
  const goal = given.get(mode);
  const applies = goal && !scene.marks?.goal && goal.saved === (scene.address.saved ?? "");
  return applies && holds(goal, shown) ? goal : undefined;
}

function follow({ cause, moves }: Change): void {
  const { mode, shown } = director;
  const last = lit?.mode === mode ? lit : undefined;
  const isRestart = cause === "jump" && last?.cursor && !shown.cursor;
  if (given.get(mode) && last && (isRestart || last.start !== shown.start)) give();
  light();
  const card = last?.given;
  if (!card || !moves.length || cause === "undo") return;
  const passed = shown.history.slice(-moves.length);
  if (passed.some((position) => position.isFree(card))) reached.send(card);
}

function light(): void {
  const { mode, shown } = director;
  const card = current()?.card;
  lit = { mode, start: shown.start, cursor: shown.cursor, given: standing()?.card };
  view.mark("goal", card ? [card] : []);
}
