/** Mouse, touch and pen: taps, long presses and drags. */
import type { Card, Slot } from "../engine/types.ts";
import { afterPaint } from "../lib/dom.ts";
import { type Control, findOnTableWith, isRepeatedTap } from "../lib/repeated-taps.ts";
import type { Hand, Intent } from "./hand.ts";
import { type Hit, hitAt, slotsUnder } from "./hitting.ts";
import type { Point } from "./layout.ts";
import { timeScale } from "./motion.ts";
import type { TableView } from "./view.ts";

/** A finger that wobbles 8 px both ways has moved 11.3. */
const TAP_SLOP = 12;
const LONG_PRESS_MS = 420;

interface Press {
  id: number;
  from: Point;
  at: number;
  hit: Hit | undefined;
  /** The cards that follow the pointer. */
  run: readonly Card[];
  isDrag: boolean;
  /** It is the rest of a double or triple tap, so it can only become a drag. */
  isRepeat: boolean;
  timer: number;
}

export class Pointer {
  readonly #view: TableView;
  readonly #hand: Hand;
  #press: Press | undefined;
  /** A tap whose cards have set off. It is acted on after the paint, or before any other input. */
  #due: Intent | undefined;
  /** Fingers that were down when another came. Each may yet be a tap, or half of a pinch. */
  readonly #resting = new Map<number, Press>();
  #lastRelease = -Infinity;

  /** `activate` is for a press that names a slot but no point, as from a screen reader. */
  constructor(view: TableView, hand: Hand, activate: (slot: Slot) => void) {
    this.#view = view;
    this.#hand = hand;
    findOnTableWith((point, element) => this.#controlAt(point, element));
    const table = view.element;
    table.addEventListener("pointerdown", (event) => this.#down(event));
    table.addEventListener("pointermove", (event) => this.#move(event));
    table.addEventListener("pointerup", (event) => this.#up(event));
    table.addEventListener("pointercancel", () => {
      this.#resting.clear();
      this.#cancel();
    });
    // The tap is already handled; this spares the mouse events that a browser would make of it.
    table.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    // A drag must not end as a fling, which would swallow the next tap.
    table.addEventListener("touchmove", (event) => {
      if (event.cancelable && event.touches.length === 1) event.preventDefault();
    });
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    table.addEventListener("click", ({ target, detail, timeStamp }) => {
      const slot = (target as Element).closest<HTMLElement>("[data-slot]")?.dataset.slot;
      if (slot && detail === 0 && timeStamp - this.#lastRelease > 20) activate(slot);
    });
    for (const input of ["pointerdown", "keydown", "click", "submit", "visibilitychange"]) {
      addEventListener(input, () => this.#actNow(), true);
    }
    view.drawn.on((what) => {
      // Another tab has moved, so the tap was meant for a table that is gone.
      if (what === "position") this.#due = undefined;
      this.#cancel();
    });
  }

  #point({ x, y }: Point): Point {
    const { left, top } = this.#view.element.getBoundingClientRect();
    return { x: x - left, y: y - top };
  }

  /** The slot at a point of the window, and the box of the card there. */
  #controlAt(point: Point, element: Element): Control | undefined {
    const [{ layout, slots, element: table }, { x, y }] = [this.#view, this.#point(point)];
    const hit = table.contains(element) ? hitAt(layout, { x, y }) : undefined;
    if (!hit) return undefined;
    const corner = layout.cards.get(hit.card ?? "") ?? (layout.slots.get(hit.slot) as Point);
    const { width, height } = layout.card;
    const box = new DOMRect(point.x - x + corner.x, point.y - y + corner.y, width, height);
    return { element: slots.get(hit.slot) as Element, box };
  }

  #down(event: PointerEvent): void {
    if (this.#press?.isDrag && event.pointerId !== this.#press.id) return;
    this.#rest(event);
    if (event.isPrimary) this.#resting.clear();
    if (event.button === 1) return;
    const from = this.#point(event);
    const hit = this.#hit(event, from);
    const run =
      hit?.card && this.#hand.canLift(hit.card) ? this.#view.position.runFrom(hit.card) : [];
    const timer = setTimeout(() => run[0] && this.#hand.light(run[0]), LONG_PRESS_MS);
    this.#press = {
      id: event.pointerId,
      from,
      at: event.timeStamp,
      hit,
      run,
      isDrag: false,
      isRepeat: isRepeatedTap(),
      timer,
    };
    // A finger is captured by itself.
    const needsCapture = event.isTrusted && event.pointerType !== "touch";
    if (needsCapture) this.#view.element.setPointerCapture(event.pointerId);
  }

  #hit(event: PointerEvent, point: Point): Hit | undefined {
    const hit = hitAt(this.#view.layout, point);
    if (!hit || event.width >= 1) return hit;
    // VoiceOver presses the very middle of a slot with a pointer of no size, and means its top
    // card. A real finger may have no size either.
    const { x, y, width, height } = (
      this.#view.slots.get(hit.slot) as Element
    ).getBoundingClientRect();
    if (Math.hypot(x + width / 2 - event.x, y + height / 2 - event.y) > 1) return hit;
    const [card = this.#view.position.topOf(hit.slot)] = this.#hand.movable(hit.slot);
    return { slot: hit.slot, card };
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const { x, y } = this.#point(event);
    const offset = { x: x - press.from.x, y: y - press.from.y };
    const [lead] = press.run;
    if (!press.isDrag && Math.hypot(offset.x, offset.y) > TAP_SLOP) {
      press.isDrag = true;
      this.#hand.putDown();
      if (lead) this.#hand.light(lead);
    }
    if (!offset.x && !offset.y && !press.isDrag) return;
    for (const card of press.run) this.#view.card(card).drag(offset);
    if (lead && press.isDrag) this.#hand.hover(lead, this.#slotsUnder(lead));
  }

  #rest({ pointerId }: PointerEvent): void {
    const press = this.#press;
    if (press && press.id !== pointerId) this.#resting.set(press.id, press);
    this.#cancel();
  }

  #liftResting(press: Press, event: PointerEvent): void {
    const { x, y } = this.#point(event);
    this.#resting.delete(press.id);
    if (this.#press?.isDrag || Math.hypot(x - press.from.x, y - press.from.y) > TAP_SLOP) return;
    this.#rest(event);
    this.#tap({ ...press, hit: hitAt(this.#view.layout, press.from) }, event, false);
  }

  #up(event: PointerEvent): void {
    this.#actNow();
    const [press, resting] = [this.#press, this.#resting.get(event.pointerId)];
    if (resting) this.#liftResting(resting, event);
    if (press?.id !== event.pointerId) return;
    this.#move(event);
    this.#lastRelease = event.timeStamp;
    const [lead] = press.run;
    const isLong = event.timeStamp - press.at > LONG_PRESS_MS;
    if (press.isDrag && lead) this.#hand.drop(lead, this.#slotsUnder(lead));
    // A swipe that lifts nothing still draws from the stock, or says why the card stays.
    else this.#tap(press, event, isLong || event.shiftKey || event.button === 2);
    this.#cancel();
  }

  #tap({ hit, isRepeat }: Press, release: PointerEvent, ask: boolean): void {
    if (isRepeat) return;
    const intent = hit ? this.#hand.intentOf(hit, ask) : {};
    // A slow phone needs several frames for a move, and one to start its card flying.
    if (release.pointerType === "touch" && timeScale() && (intent.move ?? intent.pickUp)) {
      this.#hand.preview(intent);
      this.#due = intent;
      afterPaint(() => this.#due === intent && this.#actNow());
    } else this.#hand.act(intent);
  }

  #actNow(): void {
    const intent = this.#due;
    if (!intent) return;
    this.#due = undefined;
    this.#hand.act(intent);
    this.#view.cancelPreview();
  }

  #slotsUnder(card: Card): Slot[] {
    return slotsUnder(this.#view.layout, this.#view.card(card).seenAt);
  }

  /** Ends the press. Cards that have not been played glide back. */
  #cancel(): void {
    const press = this.#press;
    if (!press) return;
    this.#press = undefined;
    clearTimeout(press.timer);
    if (!this.#hand.card && !this.#due) this.#hand.putDown();
    for (const card of press.run.map((name) => this.#view.card(name))) {
      if (card.isDragged) card.glideBack();
    }
  }
}
