/** The review of a game that is not won: the move that lost it, why, and what would have won. */
import { LONGEST_LESSON } from "../../coach/why.ts";
import type { Handlers } from "../../director/commands.ts";
import type { Cause, Scene } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { byId, setText } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { timeScale } from "../../table/motion.ts";
import { isAtTable } from "../../ui/attention.ts";
import { noteMistake } from "../mistakes/mistakes.ts";
import type { Link } from "../play/links.ts";
import { Demonstration } from "./demonstration.ts";
import { examine, type Findings } from "./findings.ts";
import type { Kit } from "./kit.ts";
import { captionOf, drawCaption, drawLoss, pressSaving } from "./loss-summary.ts";
import { Review } from "./review.ts";

/** Time to read the reason, and to find its cards on the table. */
const READING_MS_A_LETTER = 70;

export class LossReview extends Review {
  readonly #isPlayersOwn: boolean;
  #findings: Findings | undefined;
  /** The saving move that is pointed at, where there is no way to play. */
  #saving: Move | undefined;
  #demonstration: Demonstration | undefined;
  #reading: number | undefined;

  constructor(kit: Kit, line: Line, link?: Link, isSomebodyElses = false) {
    super(kit, line, link);
    this.#isPlayersOwn = link ? !isSomebodyElses : !kit.director.scene.isPractice;
  }

  override get scene(): Scene {
    const { lastWinnable = -1, firstLost = 0, why } = this.#findings ?? {};
    if (this.#demonstration) {
      const { line: shown, nextMove: suggested } = this.#demonstration;
      return { ...super.scene, shown, suggested, goal: why?.card };
    }
    return {
      ...super.scene,
      suggested: this.#saving,
      mistake: this.#isAtMistake ? this.line.moves[lastWinnable] : undefined,
      goal: this.step === lastWinnable ? why?.card : undefined,
      trap: this.step === firstLost ? why : undefined,
    };
  }

  override get commands(): Handlers {
    const [{ step }, demonstration] = [this, this.#demonstration];
    const isHopeless = this.#hasMistake && step >= (this.#findings?.firstLost ?? 0);
    const isAtKeyMove = this.#isAtMistake || step === this.#keyStep;
    const [back, forward] = [-1, 1].map((by) => () => demonstration?.stepBy(by));
    return {
      ...super.commands,
      ...(demonstration && { back, undo: back, forward, redo: forward }),
      "to-mistake": this.#hasMistake && !isAtKeyMove && (() => this.goTo(this.#keyStep)),
      "take-over": (isAtKeyMove || !isHopeless) && (() => this.#takeOver(isAtKeyMove)),
    };
  }

  override enter(until: AbortSignal): void {
    this.#drawFindings();
    super.enter(until);
    until.addEventListener("abort", () => this.#stopPlaying());
    if (!this.#findings) void this.#examine(until);
  }

  protected get isBeforeKeyMove(): boolean {
    return this.#isAtMistake && this.step === this.#findings?.lastWinnable;
  }

  protected override goTo(step: number, saving = this.#findings?.saving[0]): void {
    const { lastWinnable, why } = this.#findings ?? {};
    this.#stopPlaying();
    this.#saving = step === lastWinnable && !why ? saving : undefined;
    super.goTo(step);
  }

  protected override drawStep(): void {
    super.drawStep();
    pressSaving(this.#demonstration?.way[0] ?? this.#saving);
  }

  get #hasMistake(): boolean {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    return lastWinnable >= 0 && firstLost <= this.line.cursor;
  }

  /** Just before the move that is known to have lost, or just after it. */
  get #isAtMistake(): boolean {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    const isExact = this.#hasMistake && firstLost === lastWinnable + 1;
    return isExact && [lastWinnable, firstLost].includes(this.step);
  }

  /** A trap shows after the losing move, and the moves that would have won before it. */
  get #keyStep(): number {
    const { lastWinnable = -1, firstLost = 0, why } = this.#findings ?? {};
    return why ? firstLost : lastWinnable;
  }

  async #examine(until: AbortSignal): Promise<void> {
    const findings = await examine(this.kit, this.line, until);
    if (until.aborted) return;
    const { lastWinnable, why, summary } = findings;
    const { position, nextMove = "" } = this.line.seek(lastWinnable);
    this.#findings = findings;
    if (this.#hasMistake) this.kit.director.run("note-help");
    if (why && this.#isPlayersOwn) void noteMistake(position, nextMove, why);
    this.#drawFindings();
    const isUnmoved = this.step === this.line.cursor;
    this.goTo(this.#hasMistake && isUnmoved ? this.#keyStep : this.step);
    if (why && why.moves.length <= LONGEST_LESSON && isUnmoved && timeScale()) {
      const play = (): unknown => isAtTable() && this.#demonstrate(why.moves);
      this.#reading = setTimeout(play, summary.length * READING_MS_A_LETTER);
    }
  }

  #choose(move: Move): void {
    const { lastWinnable = 0, why } = this.#findings ?? {};
    const way = why?.ways.find(([first]) => first === move);
    if (way) this.#demonstrate(way);
    else this.goTo(lastWinnable, move);
  }

  #demonstrate(way: Move[]): void {
    this.#stopPlaying();
    this.step = this.#findings?.lastWinnable ?? 0;
    this.#demonstration = new Demonstration(
      this.line.seek(this.step),
      way,
      (by) => this.#showDemonstration(by > 0 ? "move" : "undo"),
      () => this.goTo(this.#keyStep),
    );
    this.#showDemonstration("jump");
  }

  #showDemonstration(cause: Cause): void {
    const { line, step, way } = this.#demonstration as Demonstration;
    const card = this.#findings?.why?.card ?? "";
    this.drawStep();
    setText(
      "review-place",
      t("review.way-place", { step: Math.min(step + 1, way.length), count: way.length }),
    );
    drawCaption(captionOf(this.kit.engine, line.position, way.slice(step), card, step === 0));
    this.kit.director.show(cause);
  }

  #stopPlaying(): void {
    clearTimeout(this.#reading);
    this.#demonstration?.stop();
    this.#demonstration = undefined;
    drawCaption("");
  }

  #takeOver(isAtKeyMove: boolean): void {
    const { director, secondTry } = this.kit;
    const { lastWinnable = 0, why } = this.#findings ?? {};
    const isSecondTry = isAtKeyMove && this.#hasMistake;
    const line = this.line.seek(isSecondTry ? lastWinnable : this.step);
    const done = isSecondTry ? () => secondTry.begin(why?.card) : undefined;
    director.run("play-from", { line, done });
  }

  /** The summary, and the timeline in colours: winnable, undecided, lost. */
  #drawFindings(): void {
    const { lastWinnable = -1, firstLost = this.line.cursor + 1 } = this.#findings ?? {};
    const marks = byId("review-marks");
    marks.style.setProperty("--winnable", this.share(lastWinnable + 0.5));
    marks.style.setProperty("--lost", this.share(firstLost - 0.5));
    marks.classList.toggle("has-mistake", this.#hasMistake);
    const findings = this.#findings ?? { summary: t("verdict.thinking"), saving: [] };
    drawLoss(this.line.seek(lastWinnable).position, findings, (move) => this.#choose(move));
  }
}
