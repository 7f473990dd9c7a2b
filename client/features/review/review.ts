/** The timeline of a game, on a copy. What it has to say is in loss-review.ts and win-review.ts. */
import { moveText } from "../../a11y/speech.ts";
import type { Handlers } from "../../director/commands.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import { byId, setText } from "../../lib/dom.ts";
import { capital, t } from "../../site/text.ts";
import { showDock } from "../../ui/docks.ts";
import { dayOf } from "../daily/dates.ts";
import { type Link, queryFor } from "../play/links.ts";
import { dealTitle } from "../play/wording.ts";
import type { Kit } from "./kit.ts";

export abstract class Review implements Mode {
  readonly name = "reviewing";
  protected readonly kit: Kit;
  protected readonly line: Line;
  /** How many of the game's moves are on the table. */
  protected step: number;
  readonly #beneath: Mode;
  readonly #link: Link | undefined;
  readonly #slider = byId<HTMLInputElement>("review-step");

  /** `link` is where the game came from, unless it is the one on the table. */
  constructor(kit: Kit, line: Line, link?: Link) {
    this.kit = kit;
    this.line = line;
    this.step = line.cursor;
    this.#beneath = kit.director.mode;
    this.#link = link;
  }

  get whyNoMoves(): string {
    return t("review.no-moves");
  }

  get scene(): Scene {
    const beneath = this.#beneath.scene;
    const { start, daily = dayOf(this.kit.pageConfig.daily, this.line.start) } = this.#link ?? {};
    const subject =
      this.#link && start
        ? {
            title: dealTitle({ start, daily }, true),
            address: { ...beneath.address, query: queryFor(this.#link) },
          }
        : { ...beneath, victory: undefined };
    return { ...subject, subject: this.line, shown: this.line.seek(this.step) };
  }

  get commands(): Handlers {
    const [{ director }, { step, line }] = [this.kit, this];
    const back = step > 0 && (() => this.goTo(step - 1));
    const forward = step < line.cursor && (() => this.goTo(step + 1));
    return {
      ...(this.#link
        ? {
            restart: () => director.run("take-up", { line: line.seek(0), source: line }),
            "play-from": (request) => director.run("take-up", { ...request, source: line }),
          }
        : director.passOn("new", "restart", "play-from")),
      back,
      undo: back,
      forward,
      redo: forward,
      seek: (cursor) => this.goTo(cursor),
      close: () => director.leave(),
      review: () => this.#slider.focus({ preventScroll: true }),
      pause: false,
    };
  }

  enter(until: AbortSignal): void {
    const slider = this.#slider;
    showDock("review", until);
    byId("review").classList.toggle("of-win", this.line.position.isWon);
    slider.max = String(this.line.cursor);
    slider.addEventListener("input", () => this.kit.director.run("seek", slider.valueAsNumber), {
      signal: until,
    });
    this.drawStep();
    slider.focus({ preventScroll: true });
  }

  protected goTo(step: number): void {
    this.step = step;
    this.drawStep();
    this.kit.director.show();
  }

  /** Whether the move to be talked about is the next one. */
  protected abstract get isBeforeKeyMove(): boolean;

  /** Where a step lies along the timeline. */
  protected share(step: number): string {
    return `${(100 * step) / Math.max(1, this.line.cursor)}%`;
  }

  protected drawStep(): void {
    const { step } = this;
    const { lastMove, history } = this.line.seek(step);
    const before = history.at(-2);
    const place = this.isBeforeKeyMove
      ? t("review.before", { number: step + 1 })
      : t("review.place", { step, count: this.line.cursor });
    const made = lastMove && before ? `: ${capital(moveText(before, lastMove))}` : "";
    setText("review-place", place);
    this.#slider.value = String(step);
    this.#slider.setAttribute("aria-valuetext", place + made);
  }
}
