import type { Controls } from "../director/director.ts";
import { byId, element, symbol } from "../lib/dom.ts";
import { t } from "../page/text.ts";
import { type Choice, choiceButton } from "./choices.ts";
import { focusTable } from "./docks.ts";

interface Message {
  text: string;
  choices?: Choice[];
  /** More words for a screen reader. */
  unseen?: string;
  /** Not cleared by a move, because the player must not miss it. */
  outlastsMoves?: boolean;
}

const readingTime = ({ text, choices }: Message): number =>
  1800 + text.length * 55 + (choices?.length ? 5000 : 0);

/** The one line of news over the table. It is a live region, so it needs no announcing. */
export class Notice {
  isInTheWay: (height: number) => boolean = () => false;
  readonly #controls: Pick<Controls, "signal">;
  readonly #box = byId("notice");
  /** True of the position, and shown until that changes. */
  #standing: Message | undefined;
  /** Shown in front of it for as long as reading takes. */
  #passing: Message | undefined;
  #shown: Message | undefined;
  #timer: number | undefined;

  /** A notice lasts no longer than the scene in which it was given. */
  constructor(controls: Pick<Controls, "signal">) {
    this.#controls = controls;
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
    this.#post();
  }

  /** Goes to the head of the table if at the foot it would be in the way. */
  place(): void {
    const isRaised = Boolean(this.#shown) && this.isInTheWay(this.#box.offsetHeight);
    this.#box.parentElement?.classList.toggle("raised", isRaised);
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
    const { text = "", unseen = "", choices = [] } = message ?? {};
    const hadFocus = this.#box.matches(":focus-within");
    this.#box.classList.toggle("shown", Boolean(message));
    this.#box.classList.toggle("closable", choices.length > 0);
    byId("notice-text").replaceChildren(text, element("span", { class: "unseen" }, unseen));
    const buttons = choices.map(({ run, ...choice }) =>
      choiceButton({
        ...choice,
        run: () => {
          this.#dismiss();
          run();
        },
      }),
    );
    byId("notice-choices").replaceChildren(...buttons, ...(buttons.length ? [this.#closer()] : []));
    this.place();
    if (hadFocus) focusTable();
  }

  #closer(): HTMLElement {
    const attributes = { type: "button", class: "icon-button", "aria-label": t("common.close") };
    const button = element("button", attributes, symbol("icon-close", "icon"));
    button.addEventListener("click", () => this.#dismiss());
    return button;
  }
}
