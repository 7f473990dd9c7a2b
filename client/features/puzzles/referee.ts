import type { Coach } from "../../coach/coach.ts";
import type { Explainer } from "../../coach/why.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Line } from "../../engine/line.ts";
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

/** Judges the moves of one puzzle at a time, and knows the way to its goal. */
export class Referee {
  readonly #engine: Engine;
  readonly #coach: Coach;
  readonly #explainer: Explainer;
  /** The positions along the solution that came with the puzzle, which need no search. */
  #proved = new Set<string>();

  constructor(engine: Engine, coach: Coach, explainer: Explainer) {
    this.#engine = engine;
    this.#coach = coach;
    this.#explainer = explainer;
  }

  begin({ position, moves = [] }: Puzzle): void {
    this.#coach.forget();
    this.#proved = new Set(this.#engine.replay(position, moves).map(({ key }) => key));
  }

  /** Judges every move in turn, so that none slips past because another came quickly after it. */
  async firstFault(line: Line, signal: AbortSignal): Promise<Fault | undefined> {
    for (const [cursor, position] of line.history.entries()) {
      if (this.#proved.has(position.key)) continue;
      const verdict = await this.#coach.verdict(position, signal);
      if (verdict !== "winnable") return { line: line.seek(cursor), verdict };
    }
    return undefined;
  }

  /** Why the line's last move loses, told of the goal if that is trapped. */
  why(line: Line, goal: Card, signal: AbortSignal): Promise<Why | null | undefined> {
    return this.#explainer.why(line.undo().position, line.lastMove as Move, signal, goal);
  }

  /** The next move towards the goal. Nothing unless the game is proved winnable. */
  async nextStep(position: Position, goal: Card, signal: AbortSignal): Promise<Step | undefined> {
    const advice = await this.#coach.advise([position], signal, { card: goal, isFixed: true });
    if (advice.verdict !== "winnable") return undefined;
    return { move: advice.move, text: hintText(position, advice.move, advice.reason) };
  }

  /** The steps that hints would give, from the start. */
  async solution({ position, goal }: Puzzle, signal: AbortSignal): Promise<Step[] | undefined> {
    const steps: Step[] = [];
    for (let here = position; !here.isFree(goal); ) {
      const step = await this.nextStep(here, goal, signal);
      if (!step) return undefined;
      steps.push(step);
      here = this.#engine.play(here, step.move);
    }
    return steps;
  }
}
