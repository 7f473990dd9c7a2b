/** Moves the focus over the table with the arrow keys. The table is one stop for Tab. */
import type { Card, Slot } from "../engine/types.ts";
import { setAttribute } from "../lib/dom.ts";
import { capital, cardName } from "../site/text.ts";
import type { Hand } from "../table/hand.ts";
import type { Point } from "../table/layout.ts";
import type { TableView } from "../table/view.ts";
import { announce } from "./announcer.ts";

export class Arrows {
  readonly #view: TableView;
  readonly #hand: Hand;
  #slot: Slot = "1";
  /** A card inside a run, chosen with the up and down keys. */
  #chosen: Card | undefined;

  constructor(view: TableView, hand: Hand) {
    this.#view = view;
    this.#hand = hand;
    this.#aim(this.#slot);
    view.element.addEventListener("keydown", (event) => this.#key(event));
    view.element.addEventListener("focusin", ({ target }) => {
      this.#aim((target as HTMLElement).dataset.slot ?? this.#slot);
    });
    addEventListener("keyup", () => {
      const isHere = document.activeElement?.closest(".stage");
      view.element.classList.toggle("numbered", Boolean(isHere));
    });
    addEventListener("pointerdown", () => view.element.classList.toggle("numbered", false));
    view.drawn.on(() => this.#aim(this.#slot));
  }

  focus(slot = this.#slot): void {
    this.#view.slots.get(slot)?.focus({ preventScroll: true });
  }

  /** Acts on a slot as a tap would, and goes to the first place that a picked card can take. */
  activate(slot: Slot, ask = false): void {
    const [hand, { position }] = [this.#hand, this.#view];
    const chosen = slot === this.#slot ? this.#chosen : undefined;
    const isHeldHere = hand.card && position.slotOf(hand.card) === slot;
    const card = isHeldHere ? hand.card : (chosen ?? hand.movable(slot)[0] ?? position.topOf(slot));
    hand.tap({ slot, card }, ask);
    this.focusTarget();
  }

  focusTarget(): void {
    if (this.#hand.card) this.focus(this.#hand.targets(this.#hand.card)[0]);
  }

  #aim(slot: Slot, chosen?: Card): void {
    const view = this.#view;
    this.#slot = slot;
    this.#chosen = chosen;
    for (const [name, button] of view.slots)
      setAttribute(button, "tabindex", name === slot ? "0" : "-1");
    const card = chosen ?? (view.position.game.runs ? this.#hand.movable(slot)[0] : undefined);
    view.mark("aimed", card ? [card] : [], card ? [] : [slot]);
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      ArrowUp: () => this.#climb(-1),
      ArrowDown: () => this.#climb(1),
      Home: () => this.focus("1"),
      End: () => this.focus(String(this.#view.position.game.piles)),
      Enter: () => this.activate(this.#slot, event.shiftKey),
      " ": () => this.activate(this.#slot, true),
      Escape: () => this.#hand.putDown(),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    // A key held down must not go on to the cards beneath.
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  }

  /** Along the piles, then the rest; with a card in hand, along the places that take it. */
  #step(direction: number): void {
    const { card } = this.#hand;
    const slots = card ? this.#hand.targets(card) : [...this.#view.slots.keys()];
    this.focus(slots.at((slots.indexOf(this.#slot) + direction) % slots.length));
  }

  /** Through the cards of a run that can move, then to the nearest slot above or below. */
  #climb(direction: number): void {
    if (this.#hand.card) {
      this.#step(direction);
      return;
    }
    const movable = this.#hand.movable(this.#slot);
    const run = this.#view.position.cardsIn(this.#slot).filter((card) => movable.includes(card));
    const next = run[run.indexOf((this.#chosen ?? movable[0]) as Card) + direction];
    if (next) {
      this.#aim(this.#slot, next);
      announce(capital(cardName(next)));
      return;
    }
    const { slots } = this.#view.layout;
    const from = slots.get(this.#slot) as Point;
    const distance = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y) * 3;
    const isSide = (slot: Slot): boolean => !Number(slot) !== !Number(this.#slot);
    const cost = ([slot, point]: [Slot, Point]): number =>
      distance(point) + (isSide(slot) ? 1e4 : 0);
    const beyond = [...slots].filter(([, { y }]) => (y - from.y) * direction > 0);
    this.focus(beyond.sort((a, b) => cost(a) - cost(b))[0]?.[0]);
  }
}
