import { cardMoved, DECK, suitOf } from "../engine/notation.ts";
import { isFoundation, isPile, type Position, targetSlot } from "../engine/position.ts";
import type { Arrow, Card, Move, Slot } from "../engine/types.ts";
import { element, symbol } from "../lib/dom.ts";
import { Signal } from "../lib/signal.ts";
import { Arrows } from "./arrow.ts";
import { AIRBORNE, CardView, type Glyph } from "./card-view.ts";
import {
  type Layout,
  type LayoutOptions,
  layOut,
  type Placement,
  type Point,
  type Size,
} from "./layout.ts";
import { timeScale } from "./motion.ts";

/** The stylesheet's classes for cards and slots that stand out. */
export type Mark =
  | "last"
  | "picked"
  | "target"
  | "over"
  | "hinted"
  | "hint-target"
  | "found"
  | "mistake"
  | "aimed"
  | "goal"
  | "trapped"
  | "blocker"
  | "named";

function slotElement(slot: Slot): HTMLButtonElement {
  const button = element("button", { type: "button", class: "slot", "data-slot": slot });
  if (isFoundation(slot)) button.append(symbol(`suit-${suitOf(slot)}`, "watermark"));
  else if (slot === "stock") button.append(symbol("icon-restart", "watermark icon"));
  else button.append(element("span", {}));
  // The stock is there to be tapped fast.
  button.toggleAttribute("data-once", slot !== "stock");
  if (isPile(slot)) {
    button.dataset.number = slot;
    button.style.setProperty("--number", `"${slot}"`);
  }
  return button;
}

/** Draws a position. It animates by comparing with the last, so undo and replay animate too. */
export class TableView {
  readonly element: HTMLElement;
  readonly slots = new Map<Slot, HTMLButtonElement>();
  readonly cards = new Map(DECK.map((card) => [card, new CardView(card)]));
  /** The position or the layout has changed. */
  readonly drawn = new Signal<"position" | "size">();
  /** The arrows of a reason, which `suggest` draws if it has no move. */
  links: Arrow[] = [];
  readonly #arrow = new Arrows();
  readonly #marked = new Map<Mark, Element[]>();
  #suggested: Move | undefined;
  #position: Position;
  #layout: Layout;
  /** A copy, since the settings change in place. */
  #options: LayoutOptions;

  constructor(table: HTMLElement, position: Position, options: LayoutOptions) {
    this.element = table;
    this.#options = { ...options };
    this.#position = position;
    this.#layout = layOut(position, this.#measure(), this.#options);
    for (const slot of position.slots.keys()) this.slots.set(slot, slotElement(slot));
    table.append(...this.slots.values(), this.#arrow.element);
    this.#resize(this.#layout.area);
    new ResizeObserver(() => this.fit(this.#options, this.#measure())).observe(table);
  }

  get position(): Position {
    return this.#position;
  }

  get layout(): Layout {
    return this.#layout;
  }

  /** The move being pointed at, which a tap on its card must not contradict. */
  get suggested(): Move | undefined {
    return this.#suggested;
  }

  suggest(move: Move | undefined): void {
    this.#suggested = move;
    this.#drawArrow();
    this.#arrow.appear();
  }

  card(card: Card): CardView {
    return this.cards.get(card) as CardView;
  }

  /** The cards in `order` set off one after another, `interval` milliseconds apart. */
  show(position: Position, order: Card[] = [], interval = 0): void {
    const isLaid = position === this.#position;
    const layout = isLaid ? this.#layout : layOut(position, this.#layout.area, this.#options);
    this.#position = position;
    this.#arrange(layout, (card, from, moved) => {
      const turn = Math.max(0, order.indexOf(card));
      const depth = this.card(card).placement?.depth ?? 0;
      const layer = interval ? AIRBORNE + DECK.length - turn : AIRBORNE + depth;
      this.card(card).fly(from, { delay: turn * interval, layer: moved ? layer : 0 });
    });
    this.drawn.send("position");
  }

  /** Starts the flights to a position that is about to be shown. */
  startFlight(position: Position): void {
    const { cards } = layOut(position, this.#layout.area, this.#options);
    for (const [card, to] of cards) {
      if (to.slot !== this.#layout.cards.get(card)?.slot) this.card(card).startFlight(to);
    }
  }

  /** Brings back the cards that set off for a move which was then not made. */
  cancelPreview(): void {
    for (const card of this.cards.values()) if (card.isAhead) card.glideBack();
  }

  /** Follows a change of the table's size, or of the settings that it is laid for. */
  fit(options: LayoutOptions, size = this.#layout.area): void {
    const { width, height } = this.#layout.area;
    const isSame =
      size.width === width &&
      size.height === height &&
      options.leftHanded === this.#options.leftHanded &&
      options.largePrint === this.#options.largePrint;
    this.#options = { ...options };
    if (isSame || !size.height) return;
    this.#resize(size);
    this.#drawArrow();
    this.drawn.send("size");
  }

  /** Ends every flight now. */
  settle(): void {
    for (const card of this.cards.values()) card.land();
  }

  /** Moves a mark to these cards and slots. A slot's mark goes on its top card, if it has one. */
  mark(mark: Mark, cards: readonly Card[] = [], slots: readonly Slot[] = []): void {
    const face = (slot: Slot): Element => {
      const top = this.#position.topOf(slot);
      return top ? this.card(top).element : (this.slots.get(slot) as Element);
    };
    const marked = [...cards.map((card) => this.card(card).element), ...slots.map(face)];
    for (const old of this.#marked.get(mark) ?? [])
      old.classList.toggle(mark, marked.includes(old));
    for (const node of marked) node.classList.add(mark);
    this.#marked.set(mark, marked);
  }

  isMarked(card: Card, mark: Mark): boolean {
    return this.card(card).element.classList.contains(mark);
  }

  /** The cards rise a little and settle, as when they are picked up. */
  nod(cards: readonly Card[]): void {
    const scale = [1.07, 1];
    for (const card of cards) this.card(card).element.animate({ scale }, 180 * timeScale());
  }

  shake(cards: readonly Card[]): void {
    if (!timeScale()) return;
    const translate = ["0", "-9%", "8%", "-5%", "0"];
    for (const card of cards) this.card(card).element.animate({ translate }, 260);
  }

  #drawArrow(): void {
    const move = this.#suggested;
    const isMove = move && cardMoved(move);
    const arrows: Arrow[] = isMove ? [[cardMoved(move), targetSlot(move)]] : this.links;
    this.#arrow.element.classList.toggle("links", !isMove);
    if (arrows.length) this.#arrow.draw(this.#layout, this.#position, arrows, this.#glyphs());
    else this.#arrow.clear();
  }

  /** The ranks and suits in view. */
  #glyphs(): Glyph[] {
    return [...this.#position.slots.keys()]
      .flatMap((slot) => this.#position.visibleIn(slot).slice(isFoundation(slot) ? -1 : 0))
      .flatMap((card) => this.card(card).glyphs());
  }

  #measure(): Size {
    return { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  #resize(size: Size): void {
    const layout = layOut(this.#position, size, this.#options);
    const { style, classList } = this.element;
    style.setProperty("--width", `${layout.card.width}px`);
    style.setProperty("--height", `${layout.card.height}px`);
    classList.toggle("sideways", layout.isSideways);
    classList.toggle("large-print", this.#options.largePrint);
    classList.toggle("large", layout.isLarge && !this.#options.largePrint);
    this.#arrange(layout);
  }

  #arrange(layout: Layout, fly?: (card: Card, from: Point, changedSlot: boolean) => void): void {
    const before = this.#layout;
    this.#layout = layout;
    for (const [slot, origin] of layout.slots) {
      const holder = this.slots.get(slot) as HTMLElement;
      const hasShifted = origin.y !== before.slots.get(slot)?.y;
      if (!fly || hasShifted)
        Object.assign(holder.style, { left: `${origin.x}px`, top: `${origin.y}px` });
      const cards = this.#position.cardsIn(slot);
      const inView = isPile(slot) ? cards.length : slot === "waste" ? 4 : 2;
      for (const card of cards) {
        const view = this.card(card);
        const [old, placement] = [view.placement, layout.cards.get(card) as Placement];
        view.turn(!this.#position.faceDown.has(card));
        view.element.classList.toggle("stacked", placement.depth < cards.length - inView);
        view.element.classList.toggle("covered", placement.depth < cards.length - 1);
        // In pile order, for whoever reads the document rather than the screen.
        const below = cards[placement.depth - 1];
        const previous = below ? this.card(below).element : holder.firstElementChild;
        if (previous?.nextElementSibling !== view.element) previous?.after(view.element);
        if (fly && !hasShifted && !view.isAhead && old && isSamePlacement(old, placement)) continue;
        const from = view.seenAt;
        view.place(placement, origin);
        fly?.(card, from, old?.slot !== slot);
      }
    }
  }
}

const isSamePlacement = (a: Placement, b: Placement): boolean =>
  a.slot === b.slot && a.depth === b.depth && a.x === b.x && a.y === b.y && a.index === b.index;
