/** The timeline of a game, on a copy. What it has to say is in its three subclasses. */

import type { TemplateResult } from "lit-html";
import { moveText } from "../../a11y/speech.ts";
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Mode, MoveList, Scene } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import type { Judgement, Link } from "../../engine/types.ts";
import { percent } from "../../lib/percent.ts";
import { capital, t } from "../../site/text.ts";
import { queryFor } from "../play/links.ts";
import { dealTitle } from "../play/wording.ts";
import { chartView } from "./chart.ts";
import type { Timeline } from "./view.ts";

/** The game to review. `link` is where it came from, unless it is the one on the table. */
export interface Reviewed {
  line: Line;
  link?: Link;
  isOwn: boolean;
}

export abstract class Review implements Mode {
  readonly name = "reviewing";
  protected readonly line: Line;
  /** How many of the game's moves are on the table. */
  protected step: number;
  protected readonly isOwn: boolean;
  /** In Klondike, once it has been worked out. */
  protected judgement: Judgement | undefined;
  readonly #beneath: Mode;
  readonly #link: Link | undefined;
  /** Until then, somebody else's moves are not listed. */
  #isHelp = false;

  constructor({ line, link, isOwn }: Reviewed) {
    this.line = line;
    this.isOwn = isOwn;
    this.step = line.cursor;
    this.#beneath = director.mode;
    this.#link = link;
  }

  get whyNoMoves(): string {
    return t("review.no-moves");
  }

  get scene(): Scene {
    const [beneath, link] = [this.#beneath.scene, this.#link];
    const subject = link
      ? { title: dealTitle(link, true), address: { ...beneath.address, query: queryFor(link) } }
      : { ...beneath, victory: undefined };
    const dock = { id: "review", view: this.view() };
    const shown = this.line.seek(this.step);
    const secretAfter = this.isOwn || this.#isHelp ? undefined : 0;
    const moveList = {
      line: shown,
      first: 0,
      last: this.line.cursor,
      secretAfter,
      ...this.findingsInList(),
    };
    return { ...subject, subject: this.line, shown, dock, moveList };
  }

  get commands(): Handlers {
    const { step, line } = this;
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
      // Its tile stays in the menu, and leads back to this review.
      review: () => undefined,
      pause: false,
    };
  }

  protected abstract view(): TemplateResult;

  protected abstract findingsInList(): Pick<MoveList, "notes" | "faintAfter">;

  protected noteHelp(): void {
    this.#isHelp = true;
    director.run("note-help");
  }

  protected goTo(step: number): void {
    this.step = step;
    // To step through somebody else's moves is to be shown a way.
    if (!this.isOwn && step < this.line.cursor) this.noteHelp();
    director.show();
  }

  /** `isBeforeKeyMove` if the move to be talked about is the next one. */
  protected timeline(isBeforeKeyMove: boolean): Timeline {
    const [{ step }, count] = [this, this.line.cursor];
    const { lastMove, history } = this.line.seek(isBeforeKeyMove ? step + 1 : step);
    const before = history.at(-2);
    const place = isBeforeKeyMove
      ? t("review.before", { number: step + 1 })
      : t("review.place", { step, count });
    const made = lastMove && before ? `: ${capital(moveText(before, lastMove))}` : "";
    const chance = this.judgement?.chances.map(percent)[step];
    return {
      step,
      count,
      place,
      chance,
      chart: this.line.opening.game.draw ? chartView(this.judgement, count) : undefined,
      spoken:
        place + made + (chance === undefined ? "" : `. ${t("luck.chance-spoken", { chance })}`),
      seek: (to) => director.run("seek", to),
    };
  }
}
