import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { isAtTable } from "../../ui/attention.ts";

const MOVE_MS = 1700;
/** The freed card stays in sight for this long. */
const ENDING_MS = 4000;

/** Plays a few moves by itself, and then says that it is over. A step by hand makes it wait. */
export class Demonstration {
  readonly way: readonly Move[];
  readonly #first: number;
  readonly #onStep: (by: number) => void;
  readonly #onEnd: () => void;
  #line: Line;
  #timer: number | undefined;

  constructor(from: Line, way: readonly Move[], onStep: (by: number) => void, onEnd: () => void) {
    this.way = way;
    this.#first = from.cursor;
    this.#onStep = onStep;
    this.#onEnd = onEnd;
    this.#line = from.play(...way).seek(from.cursor);
    this.#schedule();
  }

  get line(): Line {
    return this.#line;
  }

  /** How many of its moves are on the table. */
  get step(): number {
    return this.#line.cursor - this.#first;
  }

  get nextMove(): Move | undefined {
    return this.way[this.step];
  }

  /** A step past either end ends it. */
  stepBy(by: number): void {
    this.stop();
    if (this.step + by < 0 || this.step + by > this.way.length) this.#onEnd();
    else {
      this.#line = this.#line.seek(this.#line.cursor + by);
      this.#onStep(by);
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    const advance = (): void => {
      const isLast = !this.nextMove && isAtTable();
      if (isAtTable()) this.stepBy(1);
      if (!isLast) this.#schedule();
    };
    this.#timer = setTimeout(advance, this.nextMove ? MOVE_MS : ENDING_MS);
  }
}
