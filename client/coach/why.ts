import type { Position } from "../engine/position.ts";
import { type Card, isOpen, type Move, type Why } from "../engine/types.ts";
import type { Solver } from "./solver.ts";

/** A longer way is too long to be a puzzle, or to be played unasked. */
export const LONGEST_LESSON = 10;

/** Asks about trapped cards. These searches cannot be called off, so give it a Worker of its own. */
export class Explainer {
  readonly #solver: Pick<Solver, "explain" | "findWay">;

  constructor(solver: Pick<Solver, "explain" | "findWay">) {
    this.#solver = solver;
  }

  /**
   * `null` unless the move is proved to turn a win into a trap, and nothing if the search failed.
   * `about` is the card to prefer.
   */
  async why(
    before: Position,
    move: Move,
    signal: AbortSignal,
    about?: Card,
  ): Promise<Why | null | undefined> {
    return isOpen(before.game) ? this.#solver.explain(before, move, signal, about) : null;
  }

  /** The shortest line found that uncovers the card and leaves the game winnable. */
  async wayToFree(
    position: Position,
    card: Card,
    signal: AbortSignal,
  ): Promise<Move[] | undefined> {
    if (!isOpen(position.game)) return undefined;
    return (await this.#solver.findWay(position, card, signal)) ?? undefined;
  }
}
