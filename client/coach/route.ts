import { engine } from "../engine/loaded.ts";
import { cardMoved } from "../engine/notation.ts";
import { type Position, targetSlot } from "../engine/position.ts";
import type { Card, Move } from "../engine/types.ts";
import type { Plan } from "./planning.ts";

/** `positions[i]` is the position before `line[i]`. */
export interface Way extends Plan {
  positions: Position[];
}

const hostOf = (position: Position, card: Card): Card | undefined => position.beneath(card).at(-1);

/** Moves that keep a win, which can be joined at any of its positions. */
export class Route {
  readonly #way: Way;
  /** By position, how many moves lead to it. */
  readonly #steps: Map<string, number>;

  constructor(start: Position, line: Move[], goals: Plan["goals"] = []) {
    this.#way = { line, goals, positions: engine.replay(start, line) };
    this.#steps = new Map(this.#way.positions.map(({ key }, step) => [key, step]));
  }

  /** The rest of them, if they pass through this position: on the way to `goal`, if twice. */
  from({ key }: Position, goal?: Card): Way | undefined {
    const { line, goals, positions } = this.#way;
    const early = goal
      ? positions.findIndex((at, step) => at.key === key && goals[step] === goal)
      : -1;
    const step = early < 0 ? this.#steps.get(key) : early;
    if (step === undefined) return undefined;
    return { line: line.slice(step), goals: goals.slice(step), positions: positions.slice(step) };
  }

  /** The moves that are left, if they still win, for whoever made some in another order. */
  rejoin(position: Position): Move[] | undefined {
    const exact = this.from(position);
    if (exact || position.game.draw) return exact?.line;
    const { line, positions } = this.#way;
    const arrivals = new Map<Card, number>();
    line.forEach((move, step) => {
      const card = cardMoved(move);
      const isThere =
        position.cardsIn(targetSlot(move)).includes(card) &&
        hostOf(position, card) === positions[step]?.topOf(targetSlot(move));
      if (isThere) arrivals.set(card, step);
    });
    const rest = line.filter((move, step) => step > (arrivals.get(cardMoved(move)) ?? -1));
    return engine.wins(position, rest) ? rest : undefined;
  }
}
