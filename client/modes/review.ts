/** A timeline of a game, with the move that lost it. It works on a copy. */
import { moveText } from "../access/speech.ts";
import type { Handlers } from "../director/commands.ts";
import type { Mode, Scene } from "../director/mode.ts";
import { cardMoved, FOUNDATION, targetOf } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { dayOf } from "../game/daily.ts";
import { Line } from "../game/line.ts";
import { type Link, queryFor } from "../game/links.ts";
import { showDock } from "../hud/docks.ts";
import { dealName } from "../hud/game-text.ts";
import { all, byId, element, setAttribute, symbol } from "../lib/dom.ts";
import { capital, t } from "../page/text.ts";
import { chipOf } from "../table/faces.ts";
import type { Kit } from "./kit.ts";
import { examine, type Findings } from "./review-findings.ts";
import { askForBetterMove } from "./second-try.ts";

export class Review implements Mode {
  readonly name = "reviewing";
  readonly whyNoMoves = t("review.no-moves");
  readonly #kit: Kit;
  readonly #beneath: Mode;
  readonly #link: Link | undefined;
  readonly #line: Line;
  readonly #slider = byId<HTMLInputElement>("review-step");
  /** To step through somebody else's win is to see the solution. */
  readonly #isSolution: boolean;
  #findings: Findings | undefined;
  #step: number;
  /** The saving move that is pointed at. */
  #saving: Move | undefined;

  /** Reviews the game that a link carries, or else the one on the table. */
  constructor(kit: Kit, link?: Link, isSomebodyElses = false) {
    this.#kit = kit;
    this.#beneath = kit.director.mode;
    this.#link = link;
    this.#line = link ? Line.of(kit.engine, kit.game, link.start, link.moves) : kit.director.shown;
    this.#step = this.#line.cursor;
    this.#isSolution = isSomebodyElses && this.#line.position.isWon;
  }

  get scene(): Scene {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    const isAtMistake = this.#isExact && [lastWinnable, firstLost].includes(this.#step);
    const beneath = this.#beneath.scene;
    const { start, daily = dayOf(this.#kit.pageConfig.daily, this.#line.start) } = this.#link ?? {};
    const subject =
      this.#link && start
        ? {
            title: dealName({ start, daily }),
            address: { ...beneath.address, query: queryFor(this.#link) },
          }
        : { ...beneath, victory: undefined };
    return {
      ...subject,
      subject: this.#line,
      shown: this.#line.seek(this.#step),
      suggested: this.#saving,
      mistake: isAtMistake ? this.#line.moves[lastWinnable] : undefined,
    };
  }

  get commands(): Handlers {
    const { director } = this.#kit;
    const [step, { cursor: count }] = [this.#step, this.#line];
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    const back = step > 0 && (() => this.#goTo(step - 1));
    const forward = step < count && (() => this.#goTo(step + 1));
    const isHopeless =
      this.#line.seek(step).position.isWon || (this.#hasMistake && step >= firstLost);
    return {
      ...(this.#link
        ? {
            restart: () =>
              director.run("take-up", { line: this.#line.seek(0), source: this.#line }),
            "play-from": (request) => director.run("take-up", { ...request, source: this.#line }),
          }
        : director.passOn("new", "restart", "play-from")),
      back,
      undo: back,
      forward,
      redo: forward,
      seek: (cursor) => this.#goTo(cursor),
      "to-mistake": this.#hasMistake && step !== lastWinnable && (() => this.#goTo(lastWinnable)),
      "take-over": !isHopeless && (() => this.#takeOver()),
      close: () => director.leave(),
      review: () => this.#slider.focus({ preventScroll: true }),
      pause: false,
    };
  }

  enter(until: AbortSignal): void {
    const slider = this.#slider;
    showDock("review", until);
    slider.max = String(this.#line.cursor);
    slider.addEventListener("input", () => this.#kit.director.run("seek", slider.valueAsNumber), {
      signal: until,
    });
    this.#drawFindings();
    this.#drawStep();
    slider.focus({ preventScroll: true });
    if (!this.#findings) void this.#examine(until);
  }

  get #hasMistake(): boolean {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    return lastWinnable >= 0 && firstLost <= this.#line.cursor;
  }

  get #isExact(): boolean {
    const { lastWinnable = -1, firstLost = 0 } = this.#findings ?? {};
    return this.#hasMistake && firstLost === lastWinnable + 1;
  }

  async #examine(until: AbortSignal): Promise<void> {
    const { coach, director } = this.#kit;
    const findings = await examine(coach, this.#line.history, this.#line.played, until);
    if (until.aborted) return;
    this.#findings = findings;
    if (this.#hasMistake) director.run("note-help");
    this.#drawFindings();
    const isUnmoved = this.#step === this.#line.cursor;
    this.#goTo(this.#hasMistake && isUnmoved ? findings.lastWinnable : this.#step);
  }

  #goTo(step: number, saving = this.#findings?.saving[0]): void {
    this.#step = step;
    if (this.#isSolution && step < this.#line.cursor) this.#kit.director.run("note-solution");
    this.#saving = step === this.#findings?.lastWinnable ? saving : undefined;
    this.#drawStep();
    this.#kit.director.show();
  }

  #takeOver(): void {
    const wasTheMistake = this.#hasMistake && this.#step === this.#findings?.lastWinnable;
    const done = wasTheMistake ? () => askForBetterMove(this.#kit) : undefined;
    this.#kit.director.run("play-from", { line: this.#line.seek(this.#step), done });
  }

  /** The summary, the saving moves, and the timeline in colours: winnable, undecided, lost. */
  #drawFindings(): void {
    const count = this.#line.cursor;
    const { lastWinnable = -1, firstLost = count + 1, saving = [] } = this.#findings ?? {};
    const share = (step: number): string => `${(100 * step) / Math.max(1, count)}%`;
    const marks = byId("review-marks");
    marks.style.setProperty("--winnable", share(lastWinnable + 0.5));
    marks.style.setProperty("--lost", share(firstLost - 0.5));
    marks.classList.toggle("has-mistake", this.#hasMistake);
    byId("review-text").textContent = this.#findings?.summary ?? t("verdict.thinking");
    byId("review-saving-title").textContent = t("review.saving", { count: saving.length });
    byId("review-saving").hidden = !saving.length;
    const { position } = this.#line.seek(lastWinnable);
    byId("review-saving-moves").replaceChildren(
      ...saving.map((move) => savingButton(position, move, () => this.#goTo(lastWinnable, move))),
    );
  }

  #drawStep(): void {
    const step = this.#step;
    const { lastMove, history } = this.#line.seek(step);
    const before = history.at(-2);
    const place =
      this.#isExact && step === this.#findings?.lastWinnable
        ? t("review.before", { number: step + 1 })
        : t("review.place", { step, count: this.#line.cursor });
    const made = lastMove && before ? `: ${capital(moveText(before, lastMove))}` : "";
    byId("review-place").textContent = place;
    this.#slider.value = String(step);
    this.#slider.setAttribute("aria-valuetext", place + made);
    for (const button of all("[data-saving]")) {
      setAttribute(button, "aria-pressed", button.dataset.saving === this.#saving);
    }
  }
}

function savingButton(position: Position, move: Move, pointAtIt: () => void): HTMLElement {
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
  button.addEventListener("click", pointAtIt);
  return button;
}
