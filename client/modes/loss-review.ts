/** The review of a game that is not won: the move that lost it, if any has. */
import type { Handlers } from "../director/commands.ts";
import type { Scene } from "../director/mode.ts";
import type { Move } from "../engine/types.ts";
import { moveButton } from "../hud/move-button.ts";
import { all, byId, setAttribute } from "../lib/dom.ts";
import { t } from "../page/text.ts";
import { Review } from "./review.ts";
import { examine, type Findings } from "./review-findings.ts";
import { askForBetterMove } from "./second-try.ts";

export class LossReview extends Review {
  #findings: Findings | undefined;
  /** The saving move that is pointed at. */
  #saving: Move | undefined;

  override get scene(): Scene {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    const isAtMistake = this.#isExact && [lastWinnable, firstLost].includes(this.step);
    return {
      ...super.scene,
      suggested: this.#saving,
      mistake: isAtMistake ? this.line.moves[lastWinnable] : undefined,
    };
  }

  override get commands(): Handlers {
    const { step } = this;
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    const isHopeless = this.#hasMistake && step >= firstLost;
    return {
      ...super.commands,
      "to-mistake": this.#hasMistake && step !== lastWinnable && (() => this.goTo(lastWinnable)),
      "take-over": !isHopeless && (() => this.#takeOver()),
    };
  }

  override enter(until: AbortSignal): void {
    this.#drawFindings();
    super.enter(until);
    if (!this.#findings) void this.#examine(until);
  }

  protected get isBeforeKeyMove(): boolean {
    return this.#isExact && this.step === this.#findings?.lastWinnable;
  }

  protected override goTo(step: number, saving = this.#findings?.saving[0]): void {
    this.#saving = step === this.#findings?.lastWinnable ? saving : undefined;
    super.goTo(step);
  }

  protected override drawStep(): void {
    super.drawStep();
    for (const button of all("[data-saving]")) {
      setAttribute(button, "aria-pressed", button.dataset.saving === this.#saving);
    }
  }

  get #hasMistake(): boolean {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    return lastWinnable >= 0 && firstLost <= this.line.cursor;
  }

  get #isExact(): boolean {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    return this.#hasMistake && firstLost === lastWinnable + 1;
  }

  async #examine(until: AbortSignal): Promise<void> {
    const { coach, director } = this.kit;
    const findings = await examine(coach, this.line.history, this.line.played, until);
    if (until.aborted) return;
    this.#findings = findings;
    if (this.#hasMistake) director.run("note-help");
    this.#drawFindings();
    const isUnmoved = this.step === this.line.cursor;
    this.goTo(this.#hasMistake && isUnmoved ? findings.lastWinnable : this.step);
  }

  #takeOver(): void {
    const wasTheMistake = this.#hasMistake && this.step === this.#findings?.lastWinnable;
    const done = wasTheMistake ? () => askForBetterMove(this.kit) : undefined;
    this.kit.director.run("play-from", { line: this.line.seek(this.step), done });
  }

  /** The summary, the saving moves, and the timeline in colours: winnable, undecided, lost. */
  #drawFindings(): void {
    const count = this.line.cursor;
    const { lastWinnable = -1, firstLost = count + 1, saving = [] } = this.#findings ?? {};
    const marks = byId("review-marks");
    marks.style.setProperty("--winnable", this.share(lastWinnable + 0.5));
    marks.style.setProperty("--lost", this.share(firstLost - 0.5));
    marks.classList.toggle("has-mistake", this.#hasMistake);
    byId("review-text").textContent = this.#findings?.summary ?? t("verdict.thinking");
    byId("review-saving-title").textContent = t("review.saving", { count: saving.length });
    byId("review-saving").hidden = !saving.length;
    const { position } = this.line.seek(lastWinnable);
    byId("review-saving-moves").replaceChildren(
      ...saving.map((move) =>
        moveButton(position, move, "saving", () => this.goTo(lastWinnable, move)),
      ),
    );
  }
}
