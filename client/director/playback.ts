import type { Line } from "../engine/line.ts";
import type { Move } from "../engine/types.ts";
import { attentionChanged, isAtTable } from "../ui/attention.ts";
import type { Handlers } from "./commands.ts";
import type { Cause } from "./mode.ts";

/** What happens, and how long after the last move, unless the player steps by hand. */
interface Ending {
  ms: number;
  run: () => void;
}

/** Steps through some moves on a copy of a game: by hand, or by itself while the player looks. */
export class Playback {
  readonly moves: readonly Move[];
  readonly #first: number;
  readonly #show: (cause: Cause) => void;
  #line: Line;
  #isRunning = false;
  #pauseMs = (): number => 0;
  #ending: Ending | undefined;
  #timer: number | undefined;

  /** `show` is called after every change. */
  constructor(from: Line, moves: readonly Move[], show: (cause: Cause) => void, step = 0) {
    this.moves = moves;
    this.#first = from.cursor;
    this.#show = show;
    this.#line = from.play(...moves).seek(from.cursor + step);
  }

  get line(): Line {
    return this.#line;
  }

  /** How many of the moves are on the table. */
  get step(): number {
    return this.#line.cursor - this.#first;
  }

  /** The moves to come. The line itself may go on, with moves that the player took back. */
  get rest(): Move[] {
    return this.moves.slice(this.step);
  }

  get isRunning(): boolean {
    return this.#isRunning && this.rest.length > 0;
  }

  get commands(): Handlers {
    const hasMore = this.rest.length > 0;
    const back = this.step > 0 && (() => this.seek(this.step - 1));
    const forward = hasMore && (() => this.seek(this.step + 1));
    const toggle = hasMore && (() => this.seek(this.step, !this.#isRunning));
    return { back, undo: back, forward, redo: forward, pause: toggle, "toggle-playback": toggle };
  }

  /** Runs by itself, with `pauseMs()` before each move, at most until `until` is aborted. */
  start(pauseMs: () => number, until: AbortSignal, ending?: Ending): void {
    [this.#pauseMs, this.#ending, this.#isRunning] = [pauseMs, ending, true];
    attentionChanged.on(() => this.#wait(), until);
    until.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#wait();
  }

  /** A step by hand makes it wait. */
  seek(step: number, keepsRunning = false): void {
    const by = Math.max(0, Math.min(this.moves.length, step)) - this.step;
    this.#line = this.#line.seek(this.#line.cursor + by);
    this.#isRunning = keepsRunning;
    this.#wait();
    this.#show(by === 1 ? "move" : by === -1 ? "undo" : "jump");
  }

  #wait(): void {
    clearTimeout(this.#timer);
    if (!this.#isRunning || !isAtTable()) return;
    const advance = { ms: this.#pauseMs(), run: () => this.seek(this.step + 1, true) };
    const next = this.rest.length ? advance : this.#ending;
    if (next) this.#timer = setTimeout(next.run, next.ms);
  }
}
