import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { byId, onClick } from "../lib/dom.ts";
import { Signal } from "../lib/signal.ts";
import { withChips } from "./chips.ts";
import { type Choice, choiceButton } from "./choices.ts";
import { focusTable } from "./docks.ts";

interface Message {
  text: string;
  choices?: Choice[];
  /** More words for a screen reader. */
  unseen?: string;
  /** Not cleared by a move, because the player must not miss it. */
  outlastsMoves?: boolean;
  /** Short enough to leave the daily deal in sight beside it. */
  isAside?: boolean;
}

const readingTime = ({ text, choices }: Message): number =>
  1800 + text.length * 55 + (choices?.length ? 5000 : 0);

const isOutOfSight = (node: Element): boolean =>
  !node.getClientRects().length || getComputedStyle(node).visibility === "hidden";

/** The one line of news beside the table. It is a live region, so it needs no announcing. */
export class Notice {
  /** A notice has taken the panel for longer than a moment. */
  readonly stood = new Signal();
  readonly #controls: { readonly signal: AbortSignal };
  readonly #box = byId("notice");
  /** True of the position, and shown until that changes. */
  #standing: Message | undefined;
  /** Shown in front of it for as long as reading takes. */
  #passing: Message | undefined;
  #shown: Message | undefined;
  #timer: number | undefined;

  /** A notice lasts no longer than the scene in which it was given. */
  constructor(controls: { readonly signal: AbortSignal }) {
    this.#controls = controls;
    onClick("notice-close", () => this.#dismiss());
  }

  get isEmpty(): boolean {
    return !this.#shown;
  }

  say(text: string, options: Omit<Message, "text"> = {}): void {
    this.#passing = { text, ...options };
    this.#expireIn(readingTime(this.#passing));
    this.#post();
  }

  stand(text: string, options: Omit<Message, "text"> = {}): void {
    this.#standing = { text, ...options };
    this.#passing = undefined;
    this.stood.send();
    this.#post();
  }

  /** Makes way for something else in the panel. */
  clear(): void {
    this.#passing = this.#standing = undefined;
    this.#draw();
  }

  readonly #moveOn = (): void => {
    this.#standing = undefined;
    if (!this.#passing?.outlastsMoves) this.#passing = undefined;
    this.#draw();
  };

  #expireIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#box.matches(":focus-within")) this.#expireIn(1000);
      else if (this.#passing) this.#dismiss();
    }, ms);
  }

  #post(): void {
    this.#controls.signal.addEventListener("abort", this.#moveOn);
    this.#draw();
  }

  #dismiss(): void {
    if (this.#passing) this.#passing = undefined;
    else this.#standing = undefined;
    this.#draw();
  }

  #draw(): void {
    const message = this.#passing ?? this.#standing;
    if (message === this.#shown) return;
    this.#shown = message;
    const { text = "", unseen = "", choices = [], isAside = false } = message ?? {};
    const focused = byId("panel").querySelector(":focus");
    this.#box.classList.toggle("shown", Boolean(message));
    this.#box.classList.toggle("several", choices.length > 1);
    this.#box.classList.toggle("aside", isAside);
    const words = html`${withChips(text)}<span class="unseen">${unseen}</span>`;
    const buttons = choices.map(({ run, ...choice }) =>
      choiceButton({
        ...choice,
        run: () => {
          this.#dismiss();
          run();
        },
      }),
    );
    // Made anew for each message, so that the same words twice are spoken twice.
    render(keyed(message, words), byId("notice-text"));
    render(keyed(message, buttons), byId("notice-choices"));
    if (focused && isOutOfSight(focused)) focusTable();
  }
}
