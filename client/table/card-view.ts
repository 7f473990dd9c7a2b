import { suitOf } from "../engine/notation.ts";
import { isFoundation } from "../engine/position.ts";
import type { Card } from "../engine/types.ts";
import { element } from "../lib/dom.ts";
import { cardName, t } from "../page/text.ts";
import { faceOf } from "./faces.ts";
import type { Placement, Point } from "./layout.ts";
import { GLIDE, timeScale } from "./motion.ts";

/** Above every card at rest. */
export const AIRBORNE = 200;

/** One card's element. It is always at its final place; a flight only shows how it got there. */
export class CardView {
  readonly element = element("span", { class: "card", role: "img" });
  readonly #card: Card;
  #placement: Placement | undefined;
  #origin: Point = { x: 0, y: 0 };
  #isFaceUp: boolean | undefined;
  #flight: { from: Point; animation: Animation } | undefined;
  #lifted: number | undefined;
  #dragged: Point | undefined;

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
    const { x, y } = this.#placement ?? this.#origin;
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

  /** `origin` is the corner of the slot that holds the element. */
  place(placement: Placement, origin: Point): void {
    const { style, dataset } = this.element;
    if (placement.index !== this.#placement?.index)
      style.setProperty("--index", `${placement.index}px`);
    this.#placement = placement;
    this.#origin = origin;
    dataset.pile = isFoundation(placement.slot) ? "F" : placement.slot;
    this.land();
  }

  /** Shows the card at its place at once. */
  land(): void {
    const { element: node } = this;
    this.#flight?.animation.cancel();
    this.#flight = this.#dragged = undefined;
    node.classList.remove("dragged");
    node.style.transform = this.transformTo(this.#placement as Point);
    this.#lower();
  }

  drag(offset: Point): void {
    if (!this.#dragged) this.land();
    const { element: node } = this;
    this.#dragged = offset;
    node.classList.add("dragged");
    node.style.transform = this.transformTo(this.seenAt);
    node.style.zIndex = String(2 * AIRBORNE + (this.#placement?.depth ?? 0));
  }

  transformTo({ x, y }: Point): string {
    return `translate(${x - this.#origin.x}px, ${y - this.#origin.y}px)`;
  }

  /** Glides from `from` to its place, on layer `layer` if one is given. */
  fly(from: Point, { delay = 0, layer = 0 } = {}): void {
    const to = this.#placement as Point;
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    if (!distance) return;
    const transform = [this.transformTo(from), this.transformTo(to)];
    const duration = Math.min(320, 130 + 7 * Math.sqrt(distance));
    this.animate({ transform }, { duration, delay, easing: GLIDE }, from, layer);
  }

  animate(
    frames: Keyframe[] | PropertyIndexedKeyframes,
    { duration, delay = 0, easing }: { duration: number; delay?: number; easing?: string },
    from: Point,
    layer = 0,
  ): void {
    const scale = timeScale();
    if (!scale) return;
    const timing = { duration: duration * scale, delay: delay * scale, easing };
    const animation = this.element.animate(frames, { ...timing, fill: "backwards" });
    this.#flight = { from, animation };
    if (layer) this.lift(layer, delay + duration);
  }

  /** Draws the card above others for a while. Animating z-index would repaint every frame. */
  lift(layer: number, ms: number): void {
    clearTimeout(this.#lifted);
    this.element.style.zIndex = String(layer);
    this.#lifted = setTimeout(() => this.#lower(), ms * timeScale());
  }

  #lower(): void {
    clearTimeout(this.#lifted);
    this.element.style.zIndex = String((this.#placement?.depth ?? 0) + 1);
  }
}
