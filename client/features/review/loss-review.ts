/** The review of an open game that is not won: the move that lost it, why, and what would have won. */

import type { TemplateResult } from "lit-html";
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Cause, MoveList, Scene } from "../../director/mode.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { beginSecondTry } from "../hints/second-try.ts";
import { noteLoss } from "../mistakes/noting.ts";
import { Telling } from "../reason/telling.ts";
import { examine, type Findings } from "./findings.ts";
import { captionOf, lossView } from "./loss-view.ts";
import { Review, type Reviewed } from "./review.ts";
import { ShownWay } from "./shown-way.ts";

export class LossReview extends Review {
  #findings: Findings;
  #isExamined = false;
  #telling: Telling | undefined;
  /** The saving move that is pointed at, where there is no way to play. */
  #saving: Move | undefined;
  /** A way to free the trapped card. */
  readonly #way = new ShownWay(() => this.goTo(this.#keyStep));

  constructor(reviewed: Reviewed) {
    super(reviewed);
    const undecided = { lastWinnable: -1, firstLost: this.line.cursor + 1 };
    this.#findings = { ...undecided, summary: t("verdict.thinking"), saving: [] };
  }

  override get scene(): Scene {
    const [{ lastWinnable, firstLost, why }, way] = [this.#findings, this.#way.playback];
    if (way) {
      return {
        ...super.scene,
        shown: way.line,
        marks: { suggested: way.rest[0], goal: why?.card },
      };
    }
    if (this.#telling && this.step === firstLost) {
      return { ...super.scene, shown: this.#telling.line, marks: this.#telling.marks };
    }
    const marks = {
      suggested: this.#saving,
      mistake: this.#isAtMistake ? this.line.moves[lastWinnable] : undefined,
      goal: this.step === lastWinnable ? why?.card : undefined,
    };
    return { ...super.scene, marks };
  }

  override get commands(): Handlers {
    const isHopeless = this.#hasMistake && this.step >= this.#findings.firstLost;
    const isAtKeyMove = this.#isAtMistake || this.step === this.#keyStep;
    const toKeyMove = (): void => this.goTo(this.#keyStep);
    return {
      ...super.commands,
      ...this.#way.commands,
      ...this.#telling?.commands,
      "to-mistake": this.#hasMistake && !isAtKeyMove && toKeyMove,
      "take-over": (isAtKeyMove || !isHopeless) && (() => this.#takeOver(isAtKeyMove)),
    };
  }

  enter(until: AbortSignal): void {
    until.addEventListener("abort", () => this.#way.stop());
    if (!this.#isExamined) void this.#examine(until);
  }

  protected view(): TemplateResult {
    const [findings, way] = [this.#findings, this.#way.playback];
    const timeline = this.timeline(this.#isAtMistake && this.step === findings.lastWinnable);
    timeline.place = this.#way.place ?? timeline.place;
    const loss = {
      findings,
      telling: this.#telling,
      hasMistake: this.#hasMistake,
      before: this.line.seek(findings.lastWinnable).position,
      losing: this.#isAtMistake ? this.line.moves[findings.lastWinnable] : undefined,
      caption: way ? captionOf(way, findings.why?.card ?? "") : "",
      chosen: way?.moves[0] ?? this.#saving,
      choose: (move: Move) => this.#choose(move),
    };
    return lossView(loss, timeline);
  }

  protected findingsInList(): Pick<MoveList, "notes" | "faintAfter"> {
    if (!this.#hasMistake) return {};
    const { lastWinnable, firstLost } = this.#findings;
    const note = { number: firstLost, step: this.#keyStep, label: t("review.losing-move") };
    return { notes: firstLost === lastWinnable + 1 ? [note] : [], faintAfter: firstLost };
  }

  protected override goTo(step: number, saving = this.#findings.saving[0]): void {
    const { lastWinnable, why } = this.#findings;
    this.#way.stop();
    this.#telling?.endTry();
    this.#saving = step === lastWinnable && !why ? saving : undefined;
    super.goTo(step);
  }

  get #hasMistake(): boolean {
    return this.#findings.lastWinnable >= 0 && this.#findings.firstLost <= this.line.cursor;
  }

  /** Just before the move that is known to have lost, or just after it. */
  get #isAtMistake(): boolean {
    const { lastWinnable, firstLost } = this.#findings;
    const isExact = this.#hasMistake && firstLost === lastWinnable + 1;
    return isExact && [lastWinnable, firstLost].includes(this.step);
  }

  /** A trap shows after the losing move, and the moves that would have won before it. */
  get #keyStep(): number {
    const { lastWinnable, firstLost, why } = this.#findings;
    return why ? firstLost : lastWinnable;
  }

  async #examine(until: AbortSignal): Promise<void> {
    const findings = await examine(this.line, until);
    if (until.aborted) return;
    const { firstLost, why } = findings;
    [this.#findings, this.#isExamined] = [findings, true];
    this.#telling =
      why && new Telling(why, this.line.seek(firstLost), (cause) => this.#tell(cause));
    if (this.#hasMistake) this.noteHelp();
    if (this.#hasMistake) void noteLoss(this.line.seek(firstLost));
    const isUnmoved = this.step === this.line.cursor;
    this.goTo(this.#hasMistake && isUnmoved ? this.#keyStep : this.step);
  }

  /** The reason is told on the position that the losing move left. */
  #tell(cause: Cause): void {
    this.#way.stop();
    this.step = this.#findings.firstLost;
    director.show(cause);
  }

  #choose(move: Move): void {
    const way = this.#findings.why?.ways.find(([first]) => first === move);
    if (way) this.#showWay(way);
    else this.goTo(this.#findings.lastWinnable, move);
  }

  #showWay(moves: Move[]): void {
    this.#telling?.endTry();
    this.step = this.#findings.lastWinnable;
    this.#way.show(this.line.seek(this.step), moves);
  }

  #takeOver(isAtKeyMove: boolean): void {
    const { lastWinnable, why } = this.#findings;
    const isSecondTry = isAtKeyMove && this.#hasMistake;
    const line = this.line.seek(isSecondTry ? lastWinnable : this.step);
    const done = isSecondTry ? () => beginSecondTry(why?.card) : undefined;
    director.run("play-from", { line, done });
  }
}
