/** Lights every card of a rank, or the cards that the foundations need next. */
import { announce } from "../../a11y/announcer.ts";
import { whereIs } from "../../a11y/speech.ts";
import { actionButton } from "../../director/buttons.ts";
import type { Controls } from "../../director/director.ts";
import { cardOf, FOUNDATION, RANKS, SUITS } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Card } from "../../engine/types.ts";
import { all, byId, onClick, setAttribute } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import type { TableView } from "../../table/view.ts";
import { setHidden } from "../../ui/docks.ts";
import type { Notice } from "../../ui/notice.ts";

function cardsSought(position: Position, sought: string): Card[] {
  return [...SUITS].flatMap((suit) => {
    if (sought !== "next") return sought + suit;
    const height = position.cardsIn(FOUNDATION + suit).length;
    return height < RANKS.length ? cardOf(height + 1, suit) : [];
  });
}

export class Finder {
  readonly #view: TableView;
  readonly #notice: Notice;
  readonly #buttons = all("[data-find]");
  #isOpen = false;
  #sought: string | undefined;

  constructor(controls: Controls, view: TableView, notice: Notice) {
    this.#view = view;
    this.#notice = notice;
    for (const button of this.#buttons) {
      const { find } = button.dataset;
      button.addEventListener("click", () => {
        this.#seek(find === this.#sought ? undefined : find);
        if (this.#sought && !this.#inView.length) notice.say(t("table.none-in-view"));
      });
    }
    onClick("finder-close", () => this.#close());
    byId("finder").addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
    view.drawn.on(() => this.#sought && this.#light());
    controls.changed.on(({ cause }) => {
      if (cause === "deal" || !controls.allowed.has("find")) this.#close();
    });
    notice.stood.on(() => this.#close());
  }

  toggle(): void {
    if (this.#isOpen) {
      this.#close();
      return;
    }
    this.#isOpen = true;
    this.#notice.clear();
    setHidden(byId("finder"), false);
    this.#seek("next");
    this.#buttons.at(-1)?.focus({ preventScroll: true });
  }

  #close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    setHidden(byId("finder"), true);
    this.#seek(undefined);
  }

  #seek(sought: string | undefined): void {
    const { position } = this.#view;
    this.#sought = sought;
    for (const button of this.#buttons) {
      setAttribute(button, "aria-pressed", button.dataset.find === sought);
    }
    setAttribute(actionButton("find"), "aria-expanded", this.#isOpen);
    this.#light();
    if (!sought) return;
    const cards = cardsSought(position, sought);
    announce(cards.map(([rank = "", suit]) => whereIs(position, rank, suit)).join(" "));
  }

  get #inView(): Card[] {
    const { position } = this.#view;
    const cards = this.#sought ? cardsSought(position, this.#sought) : [];
    return cards.filter((card) => position.isVisible(card));
  }

  #light(): void {
    const found = this.#inView;
    this.#view.mark("found", found);
    this.#view.element.classList.toggle("finding", found.length > 0);
  }
}
