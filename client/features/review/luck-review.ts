/** The review of a game of Klondike that is not won: bad luck, or mistakes that could be seen. */

import type { TemplateResult } from "lit-html";
import { coach, explainer } from "../../coach/page-coach.ts";
import type { TurningPoint } from "../../coach/turning-point.ts";
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { MoveList, Scene } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import type { SeenMistake } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { noteLoss } from "../mistakes/noting.ts";
import { costliest, luckView, mistakeText } from "./luck-view.ts";
import { Review } from "./review.ts";
import { ShownWay } from "./shown-way.ts";

export class LuckReview extends Review {
  /** Where the game was lost with every card known. It comes with the judgement, or its failure. */
  #point: TurningPoint | undefined;
  readonly #way = new ShownWay(() => this.goTo(this.step));

  override get scene(): Scene {
    const { playback } = this.#way;
    if (playback) {
      return { ...super.scene, shown: playback.line, marks: { suggested: playback.rest[0] } };
    }
    const mistake = this.#mistakeHere;
    const marks = { suggested: mistake?.better[0], mistake: mistake && this.line.moves[this.step] };
    return { ...super.scene, marks };
  }

  override get commands(): Handlers {
    const [worst] = costliest(this.judgement);
    return {
      ...super.commands,
      ...this.#way.commands,
      "to-mistake": worst && !this.#mistakeHere && (() => this.goTo(worst.step)),
      "take-over": () => this.#tryAgain(),
    };
  }

  enter(until: AbortSignal): void {
    until.addEventListener("abort", () => this.#way.stop());
    if (!this.#point) void this.#examine(until);
  }

  protected view(): TemplateResult {
    const timeline = this.timeline(Boolean(this.#mistakeHere));
    const luck = {
      line: this.line,
      judgement: this.judgement,
      point: this.#point,
      mistake: this.#mistakeHere,
      playback: this.#way.playback,
      showBetter: () => this.#showBetter(),
    };
    return luckView(luck, { ...timeline, place: this.#way.place ?? timeline.place });
  }

  protected findingsInList(): Pick<MoveList, "notes"> {
    const noteOf = ({ step }: SeenMistake) => ({
      number: step + 1,
      step,
      label: t("luck.mistake"),
    });
    return { notes: this.judgement?.mistakes.map(noteOf) };
  }

  protected override goTo(step: number): void {
    this.#way.stop();
    super.goTo(step);
  }

  /** The table stands just before it. */
  get #mistakeHere(): SeenMistake | undefined {
    return this.judgement?.mistakes.find(({ step }) => step === this.step);
  }

  async #examine(until: AbortSignal): Promise<void> {
    const { history, opening, played, cursor } = this.line;
    const [judgement, point] = await Promise.all([
      explainer.judge(opening, played, until),
      coach.turningPoint(history, until),
    ]);
    if (until.aborted) return;
    [this.judgement, this.#point] = [judgement, point];
    const [worst] = costliest(judgement);
    if (worst || (point.lastWinnable >= 0 && point.firstLost <= cursor)) this.noteHelp();
    if (worst) void noteLoss(this.line);
    if (!worst || this.step < cursor) return director.refresh();
    this.goTo(worst.step);
    this.#way.afterReading(mistakeText(worst), () => this.#showBetter());
  }

  /** From the table as it stands or, if that is lost, from where it could last be won. */
  #tryAgain(): void {
    const { lastWinnable = -1, firstLost = Infinity } = this.#point ?? {};
    const goesBack = lastWinnable >= 0 && this.step >= firstLost;
    const done = (): void => notice.say(t("luck.went-back", { number: lastWinnable + 1 }));
    const line = this.line.seek(goesBack ? lastWinnable : this.step);
    director.run("play-from", { line, done: goesBack ? done : undefined });
  }

  #showBetter(): void {
    const mistake = this.#mistakeHere;
    if (mistake) this.#way.show(this.line.seek(this.step), mistake.better);
  }
}
