/** Judges the moves of one puzzle at a time, and knows the way to its goal. */
import { coach, explainer } from "../../coach/page-coach.ts";
import type { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import type { Position } from "../../engine/position.ts";
import type { Card, Move, Verdict, Why } from "../../engine/types.ts";
import { hintText } from "../hints/wording.ts";
import type { Puzzle } from "./collection.ts";

/** The first move of a line that is not proved to keep the win. */
export interface Fault {
  /** The line just after that move. */
  line: Line;
  verdict: Exclude<Verdict, "winnable">;
}

/** A move, and the words that give it with its reason. */
export interface Step {
  move: Move;
  text: string;
}

/** The positions along the solution that came with the puzzle, which need no search. */
let proved = new Set<string>();

export function begin({ position, moves = [] }: Puzzle): void {
  coach.forget();
  proved = new Set(engine.replay(position, moves).map(({ key }) => key));
}

/** Judges every move in turn, so that none slips past because another came quickly after it. */
export async function firstFault(line: Line, signal: AbortSignal): Promise<Fault | undefined> {
  for (const [cursor, position] of line.history.entries()) {
    if (proved.has(position.key)) continue;
    const verdict = await coach.verdict(position, signal);
    if (verdict !== "winnable") return { line: line.seek(cursor), verdict };
  }
  return undefined;
}

/** Why the line's last move loses, told of the goal if that is trapped. */
export function why(line: Line, goal: Card, signal: AbortSignal): Promise<Why | null | undefined> {
  return explainer.why(line.undo().position, line.lastMove as Move, signal, goal);
}

/** The next move towards the goal. Nothing unless the game is proved winnable. */
export async function nextStep(
  position: Position,
  goal: Card,
  signal: AbortSignal,
): Promise<Step | undefined> {
  const advice = await coach.hint([position], signal, { card: goal, isFixed: true });
  if (advice.verdict !== "winnable") return undefined;
  return { move: advice.move, text: hintText(position, advice.move, advice.reason) };
}

/** The steps that hints would give, from the start. */
export async function solution(
  { position, goal }: Puzzle,
  signal: AbortSignal,
): Promise<Step[] | undefined> {
  const steps: Step[] = [];
  for (let here = position; !here.isFree(goal); ) {
    const step = await nextStep(here, goal, signal);
    if (!step) return undefined;
    steps.push(step);
    here = engine.play(here, step.move);
  }
  return steps;
}
