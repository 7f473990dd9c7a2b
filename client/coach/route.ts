import type { Engine } from "../engine/engine.ts";
import type { Position } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";

/** `positions[i]` is the position before `line[i]`. */
export interface Way {
  line: Move[];
  positions: Position[];
}

/** A win, which can be joined at any of its positions. */
export class Route {
  readonly #way: Way;
  /** By position, how many moves lead to it. */
  readonly #steps: Map<string, number>;

  constructor(engine: Engine, start: Position, line: Move[]) {
    this.#way = { line, positions: engine.replay(start, line) };
    this.#steps = new Map(this.#way.positions.map(({ key }, step) => [key, step]));
  }

  /** The rest of the win, if it passes through this position. */
  from({ key }: Position): Way | undefined {
    const [step, { line, positions }] = [this.#steps.get(key), this.#way];
    if (step === undefined) return undefined;
    return { line: line.slice(step), positions: positions.slice(step) };
  }
}
