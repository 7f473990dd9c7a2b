/** Plays a puzzle's solution, move by move. */
import type { Handlers } from "../../director/commands.ts";
import type { Director } from "../../director/director.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";
import { attentionChanged, isAtTable } from "../../ui/attention.ts";
import { showStage, tell } from "./panel.ts";
import type { Step } from "./referee.ts";

/** Time to read the move and its reason, and to find its cards. */
const MOVE_MS = 3500;

export class Solution implements Mode {
  readonly name = "watching";
  readonly whyNoMoves = t("puzzle.locked-solution");
  readonly #director: Director;
  readonly #beneath: Scene;
  readonly #steps: Step[];
  readonly #ending: string;
  #line: Line;
  #isPaused = false;
  #timer: number | undefined;

  /** `ending` is said once the goal is free. */
  constructor(director: Director, beneath: Scene, steps: Step[], ending: string) {
    this.#director = director;
    this.#beneath = beneath;
    this.#steps = steps;
    this.#line = steps.reduce((line, { move }) => line.play(move), beneath.subject).seek(0);
    this.#ending = ending;
  }

  get scene(): Scene {
    return { ...this.#beneath, shown: this.#line, suggested: this.#nextMove };
  }

  get commands(): Handlers {
    const line = this.#line;
    const hasMore = this.#nextMove !== undefined;
    return {
      ...this.#director.passOn("new", "restart"),
      undo: line.cursor > 0 && (() => this.#go(line.undo(), true)),
      redo: hasMore && (() => this.#go(line.redo(), true)),
      watch: () => (hasMore ? this.#go(line, !this.#isPaused) : this.#go(line.seek(0), false)),
      close: () => this.#director.leave(),
    };
  }

  enter(until: AbortSignal): void {
    attentionChanged.on(() => this.#wait(), until);
    until.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#describe();
    this.#wait();
  }

  /** The line itself may go on, with moves that the player made and took back. */
  get #nextMove(): Move | undefined {
    return this.#steps[this.#line.cursor]?.move;
  }

  #go(line: Line, isPaused: boolean): void {
    const step = line.cursor - this.#line.cursor;
    [this.#line, this.#isPaused] = [line, isPaused];
    this.#describe();
    this.#wait();
    this.#director.show(step === 1 ? "move" : step === -1 ? "undo" : "jump");
  }

  #wait(): void {
    clearTimeout(this.#timer);
    if (this.#isPaused || !this.#nextMove || !isAtTable()) return;
    this.#timer = setTimeout(() => this.#go(this.#line.redo(), false), MOVE_MS);
  }

  #describe(): void {
    const { cursor } = this.#line;
    const step = this.#steps[cursor];
    if (step) {
      showStage("showing", t(this.#isPaused ? "watch.play" : "tool.pause"));
      const place = t("puzzle.step", { step: cursor + 1, count: this.#steps.length });
      tell(place, step.text);
    } else {
      showStage("shown");
      tell(t("puzzle.shown", { card: theCard(this.#beneath.goal ?? "") }), this.#ending);
    }
  }
}
