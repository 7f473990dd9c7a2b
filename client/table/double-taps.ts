import { type Hit, holds } from "./hitting.ts";
import type { Box, Point } from "./layout.ts";
import type { TableView } from "./view.ts";

/** From the end of one press to the start of the next, about as phones and desktops count it. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_CLICK_MS = 420;

const deadlineAfter = ({ timeStamp, pointerType }: PointerEvent): number =>
  timeStamp + (pointerType === "mouse" ? DOUBLE_CLICK_MS : DOUBLE_TAP_MS);

/** How far the second tap strays, where no card shows what the first one meant. */
const DRIFT = 14;

const around = ({ x, y }: Point): Box => ({
  x: x - DRIFT,
  y: y - DRIFT,
  width: 2 * DRIFT,
  height: 2 * DRIFT,
});

/**
 * Many people double-tap whatever they mean to tap. By the second tap the card, or the button, has
 * gone, and what lies there now was not asked for. Taps anywhere else are never held back.
 */
export class DoubleTaps {
  readonly #view: TableView;
  #first: { until: number; boxes: Box[]; slot?: string } | undefined;

  constructor(view: TableView) {
    this.#view = view;
    addEventListener("pointerup", (event) => {
      const { target, clientX, clientY } = event;
      if (view.element.contains(target as Node)) return;
      const { left, top } = view.element.getBoundingClientRect();
      this.#first = {
        until: deadlineAfter(event),
        boxes: [around({ x: clientX - left, y: clientY - top })],
      };
    });
  }

  isSecondHalf(hit: Hit, point: Point, at: number): boolean {
    if (!this.#first || at > this.#first.until) return false;
    const { slot = hit.slot, boxes } = this.#first;
    return slot === hit.slot && boxes.some((box) => holds(box, point));
  }

  /** A tap has moved a card, or picked it up. The stock is there to be tapped fast. */
  remember({ slot, card }: Hit, point: Point, release: PointerEvent): void {
    const { layout } = this.#view;
    const corner = (card && layout.cards.get(card)) || (layout.slots.get(slot) as Point);
    const boxes = [around(point), { ...corner, ...layout.card }];
    if (slot !== "stock") this.#first = { until: deadlineAfter(release), boxes, slot };
  }

  forget(): void {
    this.#first = undefined;
  }
}
