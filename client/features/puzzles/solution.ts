/** Plays a puzzle's solution, move by move. */
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Mode } from "../../director/mode.ts";
import { Playback } from "../../director/playback.ts";
import { t, theCard } from "../../site/text.ts";
import type { PuzzleScene } from "./panel.ts";
import type { Step } from "./referee.ts";

/** Time to read the move and its reason, and to find its cards. */
const MOVE_MS = 3500;

export class Solution implements Mode {
  readonly name = "watching";
  readonly whyNoMoves = t("puzzle.locked-solution");
  readonly #beneath: PuzzleScene;
  readonly #steps: Step[];
  readonly #ending: string;
  readonly #playback: Playback;

  /** `ending` is said once the goal is free. */
  constructor(beneath: PuzzleScene, steps: Step[], ending: string) {
    const moves = steps.map(({ move }) => move);
    this.#beneath = beneath;
    this.#steps = steps;
    this.#ending = ending;
    this.#playback = new Playback(beneath.subject, moves, (cause) => director.show(cause));
  }

  get scene(): PuzzleScene {
    const { line: shown, step, isRunning } = this.#playback;
    const [next, goal = ""] = [this.#steps[step], this.#beneath.marks?.goal];
    const scene = { ...this.#beneath, shown, marks: { goal, suggested: next?.move } };
    if (!next) {
      const headline = t("puzzle.shown", { card: theCard(goal) });
      return { ...scene, stage: "shown", headline, text: this.#ending };
    }
    const headline = t("puzzle.step", { step: step + 1, count: this.#steps.length });
    const solutionLabel = t(isRunning ? "tool.pause" : "watch.play");
    return { ...scene, stage: "showing", headline, text: next.text, solutionLabel };
  }

  get commands(): Handlers {
    const { commands } = this.#playback;
    return {
      ...director.passOn("new", "restart"),
      ...commands,
      watch: commands["toggle-playback"] || (() => this.#playback.seek(0, true)),
      close: () => director.leave(),
    };
  }

  enter(until: AbortSignal): void {
    this.#playback.start(() => MOVE_MS, until);
  }
}
