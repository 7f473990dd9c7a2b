/** Tells why a move lost, a page at a time, and then lets the player look for a way out. */
import { html, type TemplateResult } from "lit-html";
import type { Handlers } from "../../director/commands.ts";
import type { Cause, Marks } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import type { Move, Why } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { icon } from "../../ui/chips.ts";
import { escapePage, obviousMove } from "./escape.ts";
import { type Page, pagesOf } from "./pages.ts";

export class Telling {
  readonly why: Why;
  /** It ends with the losing move. */
  readonly #lost: Line;
  readonly #pages: Page[];
  readonly #show: (cause: Cause) => void;
  #at = 0;
  /** The moves of the player's try, while there is one. They are made on a copy. */
  #tried: Move[] | undefined;

  /** `show` is called after every change. */
  constructor(why: Why, lost: Line, show: (cause: Cause) => void) {
    this.why = why;
    this.#lost = lost;
    this.#pages = pagesOf(why, lost.seek(lost.cursor - 1).position.slotOf(why.moved));
    this.#show = show;
  }

  get isTrying(): boolean {
    return Boolean(this.#tried);
  }

  get line(): Line {
    return this.#after(this.#tried ?? []);
  }

  get text(): string {
    return this.#page.text;
  }

  /** What it is likely to say, for a view that keeps room for the longest. */
  get texts(): string[] {
    const tries = [[], this.why.escape.moves].map((moves) =>
      escapePage(this.why, this.#after(moves), moves),
    );
    return [...this.#pages, ...tries].map(({ text }) => text);
  }

  get marks(): Marks {
    const mistake = this.#tried ? undefined : this.#lost.lastMove;
    return { trap: this.#page.trap, mistake, suggested: this.#obvious };
  }

  get commands(): Handlers {
    const [at, tried, obvious] = [this.#at, this.#tried, this.#obvious];
    if (!tried) {
      return {
        "reason-back": at > 0 && (() => this.#turnTo(at - 1)),
        "reason-on": () => (this.#isAtLast ? this.#try([], "jump") : this.#turnTo(at + 1)),
      };
    }
    const move = (made: Move): void => this.#try([...tried, made], "move");
    return {
      move,
      "reason-back": () =>
        tried.length ? this.#try(tried.slice(0, -1), "undo") : this.#turnTo(at),
      "reason-on": () => (obvious ? move(obvious) : this.#turnTo(0)),
    };
  }

  get buttons(): TemplateResult {
    const [page, count] = [this.#at + 1, this.#pages.length];
    const whileTrying = this.#obvious ? "hint.play" : "why.again";
    const label = this.#tried ? whileTrying : this.#isAtLast ? "why.escape.begin" : "why.on";
    const place = this.#tried
      ? t("why.escape.place")
      : count > 1
        ? t("why.page", { page, count })
        : "";
    const hasMore = this.#tried ? this.#obvious : !this.#isAtLast;
    return html`<div class="reason-steps">
      <button type="button" class="icon-button" data-action="reason-back" aria-label=${t("why.back")}
        aria-disabled=${!this.commands["reason-back"]}>${icon("back")}</button>
      <span class="place">${place}</span>
      <button type="button" class="button ${hasMore ? "primary" : ""}" data-action="reason-on"
        data-once>${t(label)}${hasMore ? icon("forward") : ""}</button>
    </div>`;
  }

  /** Puts the cards back as the losing move left them. */
  endTry(): void {
    this.#tried = undefined;
  }

  get #page(): Page {
    const tried = this.#tried;
    return tried ? escapePage(this.why, this.line, tried) : (this.#pages[this.#at] as Page);
  }

  get #isAtLast(): boolean {
    return this.#at === this.#pages.length - 1;
  }

  get #obvious(): Move | undefined {
    return this.#tried && obviousMove(this.why, this.#tried);
  }

  #after(moves: Move[]): Line {
    return moves.length ? this.#lost.play(...moves) : this.#lost;
  }

  #turnTo(at: number): void {
    [this.#at, this.#tried] = [at, undefined];
    this.#show("jump");
  }

  #try(moves: Move[], cause: Cause): void {
    this.#tried = moves;
    this.#show(cause);
  }
}
