import { suitOf } from "../engine/notation.ts";
import { isFoundation } from "../engine/position.ts";
import type { Card } from "../engine/types.ts";
import { element } from "../lib/dom.ts";
import { cardName, t } from "../site/text.ts";
import { faceOf } from "./faces.ts";
import type { Box, Placement, Point } from "./layout.ts";
import { GLIDE, timeScale } from "./motion.ts";

/** Above every card at rest. */
export const AIRBORNE = 200;

/** A rank or a suit: its symbol's id, and where it is drawn on the table. */
export type Glyph = Box & { id: string };

/** One card's element. It is always at its final place; a flight only shows how it got there. */
export class CardView {
  readonly element = element("span", { class: "card", role: "img" });
  readonly #card: Card;
  #placement: Placement | undefined;
  #origin: Point = { x: 0, y: 0 };
  #isFaceUp: boolean | undefined;
  #flight: { from: Point; animation: Animation } | undefined;
  /** Where the card is flying to, before the move that puts it there is made. */
  #ahead: Point | undefined;
  #lifted: number | undefined;
  #dragged: Point | undefined;
  /** The card beneath, while this one is in the air. */
  #uncovered: HTMLElement | undefined;

  constructor(card: Card) {
    this.#card = card;
  }

  get placement(): Placement | undefined {
    return this.#placement;
  }

  get isDragged(): boolean {
    return this.#dragged !== undefined;
  }

  /** Where the card is seen now, in the table's coordinates. */
  get seenAt(): Point {
    const { x, y } = this.#ahead ?? this.#placement ?? this.#origin;
    if (this.#dragged) return { x: x + this.#dragged.x, y: y + this.#dragged.y };
    const progress = this.#flight?.animation.effect?.getComputedTiming().progress ?? 1;
    const from = this.#flight?.from ?? { x, y };
    return { x: from.x + (x - from.x) * progress, y: from.y + (y - from.y) * progress };
  }

  /** A face-down card's element holds nothing that tells which card it is. */
  turn(isFaceUp: boolean): void {
    if (isFaceUp === this.#isFaceUp) return;
    const { element: node } = this;
    const wasFaceDown = this.#isFaceUp === false;
    this.#isFaceUp = isFaceUp;
    node.classList.toggle("back", !isFaceUp);
    node.replaceChildren(...(isFaceUp ? faceOf(this.#card) : []));
    node.setAttribute("aria-label", isFaceUp ? cardName(this.#card) : t("card.face-down"));
    if (isFaceUp) Object.assign(node.dataset, { card: this.#card, suit: suitOf(this.#card) });
    else for (const name of ["card", "suit"]) delete node.dataset[name];
    if (wasFaceDown && timeScale()) {
      node.animate({ scale: ["0.15 1", "1"] }, { duration: 170 * timeScale(), easing: GLIDE });
    }
  }

  /** Its upper rank and suit, measured as if every card had landed. */
  glyphs(): Glyph[] {
    const at = this.#placement as Placement;
    this.element.classList.remove("uncovered");
    const card = this.element.getBoundingClientRect();
    const ids = { rank: `rank-${this.#card[0]}`, suit: `suit-${suitOf(this.#card)}` };
    return Object.entries(ids).flatMap(([part, id]) => {
      const box = this.element.querySelector(`.${part}`)?.getBoundingClientRect();
      if (!box || box.y - card.y > card.height / 2) return [];
      const { width, height } = box;
      return { id, x: at.x + box.x - card.x, y: at.y + box.y - card.y, width, height };
    });
  }

  get isAhead(): boolean {
    return this.#ahead !== undefined;
  }

  /** Flies to where a move will put it. Nothing is repainted, so this shows in the next frame. */
  startFlight(to: Point): void {
    const from = this.seenAt;
    if (this.#flight || this.#dragged) this.land();
    this.#ahead = to;
    this.fly(from);
  }

  /** `origin` is the corner of the slot that holds the element. */
  place(placement: Placement, origin: Point): void {
    const { style, dataset } = this.element;
    if (placement.index !== this.#placement?.index)
      style.setProperty("--index", `${placement.index}px`);
    this.#placement = placement;
    this.#origin = origin;
    dataset.pile = isFoundation(placement.slot) ? "F" : placement.slot;
    const flight = this.#ahead?.x === placement.x && this.#ahead.y === placement.y && this.#flight;
    if (flight) this.#flight = undefined;
    this.land();
    if (!flight) return;
    // The flight goes on where it is, now measured from the new slot.
    this.#flight = flight;
    const transform = [this.transformTo(flight.from), this.transformTo(placement)];
    const effect = flight.animation.effect as KeyframeEffect;
    effect.setKeyframes({ transform });
    effect.updateTiming({ fill: "backwards" });
  }

  /** Shows the card at its place at once. */
  land(): void {
    const { element: node } = this;
    this.#flight?.animation.cancel();
    this.#flight = this.#dragged = this.#ahead = undefined;
    node.classList.remove("dragged");
    node.style.transform = this.transformTo(this.#placement as Point);
    this.#lower();
  }

  /** Returns to its place from wherever it is seen. */
  glideBack(): void {
    const from = this.seenAt;
    this.land();
    this.fly(from, { layer: AIRBORNE + (this.#placement?.depth ?? 0) });
  }

  drag(offset: Point): void {
    if (!this.#dragged) this.land();
    const { element: node } = this;
    this.#dragged = offset;
    node.classList.add("dragged");
    node.style.transform = this.transformTo(this.seenAt);
    this.#raise(2 * AIRBORNE + (this.#placement?.depth ?? 0));
  }

  transformTo({ x, y }: Point): string {
    return `translate(${x - this.#origin.x}px, ${y - this.#origin.y}px)`;
  }

  /** Glides from `from` to its place, on layer `layer` if one is given. */
  fly(from: Point, { delay = 0, layer = 0 } = {}): void {
    const to = this.#ahead ?? (this.#placement as Point);
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    if (!distance) return;
    const transform = [this.transformTo(from), this.transformTo(to)];
    const duration = Math.min(320, 130 + 7 * Math.sqrt(distance));
    if (!this.#flight) this.animate({ transform }, { duration, delay, easing: GLIDE }, from);
    if (layer && timeScale()) this.lift(layer, delay + duration);
  }

  animate(
    frames: Keyframe[] | PropertyIndexedKeyframes,
    { duration, delay = 0, easing }: { duration: number; delay?: number; easing?: string },
    from: Point,
  ): void {
    const scale = timeScale();
    if (!scale) return;
    const timing = { duration: duration * scale, delay: delay * scale, easing };
    const fill = this.#ahead ? "both" : "backwards";
    const animation = this.element.animate(frames, { ...timing, fill });
    this.#flight = { from, animation };
  }

  /** Draws the card above others for a while. Animating z-index would repaint every frame. */
  lift(layer: number, ms: number): void {
    clearTimeout(this.#lifted);
    this.#raise(layer);
    this.#lifted = setTimeout(() => this.#lower(), ms * timeScale());
  }

  /** The card beneath is in full view meanwhile, unless it is in the air too. */
  #raise(layer: number): void {
    this.element.style.zIndex = String(layer);
    const beneath = this.element.previousElementSibling as HTMLElement | null;
    if (this.#uncovered || !beneath || Number(beneath.style.zIndex) >= AIRBORNE) return;
    this.#uncovered = beneath;
    beneath.classList.add("uncovered");
  }

  #lower(): void {
    clearTimeout(this.#lifted);
    this.#uncovered?.classList.remove("uncovered");
    this.#uncovered = undefined;
    this.element.style.zIndex = String((this.#placement?.depth ?? 0) + 1);
  }
}
