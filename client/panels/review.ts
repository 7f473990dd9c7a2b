/** A timeline of the game on the table, with the move that lost it. */
import { moveText } from "../access/speech.ts";
import { cardMoved, FOUNDATION, targetOf } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { all, byId, element, onAction, onClick, symbol } from "../shell/dom.ts";
import { capital, t } from "../shell/text.ts";
import { endCelebration } from "../table/celebration.ts";
import { chipOf } from "../table/faces.ts";
import { markLastMove } from "../table/staging.ts";
import { pointAt } from "./pointing.ts";
import { examine, type Findings } from "./review-findings.ts";
import type { Room } from "./room.ts";
import type { Verdicts } from "./verdicts.ts";

export class Review {
  readonly #room: Room;
  readonly #verdicts: Verdicts;
  readonly #slider = byId<HTMLInputElement>("review-step");
  #history: Position[] = [];
  #moves: Move[] = [];
  #findings: Findings | undefined;
  #work = new AbortController();
  /** The position that "try again" went back to, until a move from it has kept the win. */
  #trying: Position | undefined;

  /** `showGame` puts the game itself back on the table. */
  constructor(room: Room, verdicts: Verdicts, showGame: () => void) {
    this.#room = room;
    this.#verdicts = verdicts;
    const { play, docks, hand, view } = room;
    onAction("review", () => this.open());
    onClick("review-back", () => this.#goTo(this.#step - 1));
    onClick("review-forward", () => this.#goTo(this.#step + 1));
    onClick("review-mistake", () => this.#goTo(this.#findings?.lastWinnable ?? 0));
    onClick("review-retry", () => this.#retry());
    this.#slider.addEventListener("input", () => this.#goTo(this.#step));
    docks.whenClosed("review", () => {
      this.#work.abort();
      hand.isLocked = false;
      view.mark("mistake");
      pointAt(room);
      showGame();
    });
    play.changed.on(({ cause }) => {
      docks.close("review");
      if (cause === "move") void this.#judgeAttempt();
      else if (cause !== "rewind") this.#trying = undefined;
    });
  }

  async open(): Promise<void> {
    const { play, docks, hand, view, coach, notice } = this.#room;
    docks.close();
    this.#history = play.session.history;
    this.#moves = play.session.played;
    this.#findings = undefined;
    this.#work = new AbortController();
    const { signal } = this.#work;
    hand.isLocked = true;
    docks.open("review");
    notice.moveOn();
    pointAt(this.#room);
    endCelebration(view);
    this.#slider.max = String(this.#moves.length);
    this.#drawFindings();
    this.#goTo(this.#moves.length);
    this.#slider.focus({ preventScroll: true });

    const findings = await examine(coach, this.#history, this.#moves, signal);
    if (signal.aborted) return;
    this.#findings = findings;
    this.#drawFindings();
    this.#goTo(
      this.#hasMistake && this.#step === this.#moves.length ? findings.lastWinnable : this.#step,
    );
  }

  get #step(): number {
    return this.#slider.valueAsNumber;
  }

  get #hasMistake(): boolean {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    return lastWinnable >= 0 && firstLost <= this.#moves.length;
  }

  /** The summary, the saving moves, and the timeline in colours: winnable, undecided, lost. */
  #drawFindings(): void {
    const count = this.#moves.length;
    const { lastWinnable = -1, firstLost = count + 1 } = this.#findings ?? {};
    const share = (step: number): string => `${(100 * step) / Math.max(1, count)}%`;
    const marks = byId("review-marks");
    marks.style.setProperty("--winnable", share(lastWinnable + 0.5));
    marks.style.setProperty("--lost", share(firstLost - 0.5));
    marks.classList.toggle("has-mistake", this.#hasMistake);
    byId("review-text").textContent = this.#findings?.summary ?? t("verdict.thinking");
    const saving = this.#findings?.saving ?? [];
    byId("review-saving-title").textContent = t("review.saving", { count: saving.length });
    byId("review-saving").hidden = !saving.length;
    byId("review-saving-moves").replaceChildren(
      ...saving.map((move) => this.#savingButton(move, lastWinnable)),
    );
  }

  #savingButton(move: Move, step: number): HTMLElement {
    const position = this.#history[step] as Position;
    const [card, host] = [cardMoved(move), position.topOf(targetOf(move))];
    const target = host
      ? chipOf(host)
      : t(targetOf(move) === FOUNDATION ? "review.home" : "review.gap");
    const content = card
      ? [chipOf(card), symbol("icon-forward", "icon"), target]
      : [t("review.draw")];
    const attributes = {
      type: "button",
      "data-saving": move,
      "aria-label": moveText(position, move),
    };
    const button = element("button", attributes, ...content);
    button.addEventListener("click", () => {
      this.#goTo(step);
      this.#pointAtSaving(move);
    });
    return button;
  }

  #pointAtSaving(move: Move | undefined): void {
    pointAt(this.#room, move);
    for (const button of all("[data-saving]")) {
      button.setAttribute("aria-pressed", String(button.dataset.saving === move));
    }
  }

  #goTo(wanted: number): void {
    const { view } = this.#room;
    this.#slider.value = String(wanted);
    const step = this.#step;
    const position = this.#history[step] as Position;
    const [last, before] = [this.#moves[step - 1], this.#history[step - 1]];
    view.show(position);
    markLastMove(view, last);

    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    const isExact = this.#hasMistake && firstLost === lastWinnable + 1;
    const losing =
      isExact && (step === lastWinnable || step === firstLost) && this.#moves[lastWinnable];
    const isDraw = losing && !cardMoved(losing);
    view.mark("mistake", losing && !isDraw ? [cardMoved(losing)] : [], isDraw ? ["stock"] : []);
    this.#pointAtSaving(step === lastWinnable ? this.#findings?.saving[0] : undefined);

    const place =
      isExact && step === lastWinnable
        ? t("review.before", { number: firstLost })
        : t("review.place", { step, count: this.#moves.length });
    const made = last && before ? `: ${capital(moveText(before, last))}` : "";
    byId("review-place").textContent = place;
    this.#slider.setAttribute("aria-valuetext", place + made);
    byId("review-mistake").hidden = !this.#hasMistake || step === lastWinnable;
    byId("review-retry").hidden = position.isWon || (this.#hasMistake && step >= firstLost);
  }

  #retry(): void {
    const { play, notice } = this.#room;
    const isEarlier = this.#step < this.#moves.length;
    const wasTheMistake = this.#hasMistake && this.#step === this.#findings?.lastWinnable;
    if (isEarlier) play.rewind(this.#step);
    else this.#room.docks.close();
    this.#trying = wasTheMistake ? play.position : undefined;
    if (wasTheMistake) notice.stand(t("review.your-turn"));
  }

  /** Any move that keeps the win is accepted, not only the solver's. */
  async #judgeAttempt(): Promise<void> {
    const { play, coach, notice } = this.#room;
    const from = this.#trying;
    if (!from) return;
    const verdict = await this.#verdicts.ask((signal) => coach.verdict(play.position, signal));
    const cursor = play.session.history.findLastIndex(({ key }) => key === from.key);
    if (verdict === "lost" && cursor >= 0) {
      const again = (): void => {
        play.rewind(cursor);
        notice.stand(t("review.your-turn"));
      };
      const choices = [{ label: t("review.again"), run: again, primary: true, action: "rewind" }];
      notice.stand(t("review.also-loses"), { choices });
      return;
    }
    this.#trying = undefined;
    if (verdict) notice.say(t(verdict === "winnable" ? "review.well-done" : "verdict.unknown"));
  }
}
