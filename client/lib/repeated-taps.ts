/**
 * Many people tap twice or three times whatever they mean to tap once. By the second tap the card
 * or the button has gone, and what lies there now was not asked for. Such taps are ignored, on the
 * table and everywhere else. A button that stays as it was, such as Undo, takes every tap, unless
 * it has `data-once`.
 */
interface Point {
  x: number;
  y: number;
}

/** What a press is on. Another press inside `box` counts as one at the same place. */
export interface Control {
  element: Element;
  box?: DOMRect;
}

/** From the end of one press to the start of the next, about as phones and desktops count it. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_CLICK_MS = 420;
const MOST_IGNORED = 2;
/** How far a finger strays from one tap to the next. */
const DRIFT = 20;

let onTable: (point: Point, element: Element) => Control | undefined = () => undefined;
let first: (Control & { point: Point; label: string; until: number; ignored: number }) | undefined;
let isIgnored = false;

/** Whether the latest press repeats a tap. Its click is dropped here, and the table asks. */
export const isRepeatedTap = (): boolean => isIgnored;

/** The table goes by where its cards will land, and not by where they are flying. */
export function findOnTableWith(find: typeof onTable): void {
  onTable = find;
}

const isNear = (a: Point, b: Point): boolean => Math.hypot(a.x - b.x, a.y - b.y) <= DRIFT;

const holds = (box: DOMRect | undefined, { x, y }: Point): boolean =>
  Boolean(box && x >= box.left && x < box.right && y >= box.top && y < box.bottom);

function controlAt(point: Point, element: Element): Control {
  const control = element.closest("button, a, label, summary, input, select, textarea");
  return onTable(point, element) ?? { element: control ?? element };
}

const labelOf = (element: Element): string =>
  element.matches("button, a") ? (element.textContent ?? "") : "";

function repeats(event: PointerEvent, { element }: Control): boolean {
  if (!first || event.timeStamp > first.until || first.ignored === MOST_IGNORED) return false;
  const { point, box, label } = first;
  if (!isNear(point, event) && !holds(box, event)) return false;
  if (element === first.element) {
    return element.matches("[data-once], summary, [data-opens]") || labelOf(element) !== label;
  }
  // If the first control is still in its place, this one was beside it all along.
  const there = document.elementFromPoint(point.x, point.y);
  return !there || controlAt(point, there).element !== first.element;
}

function press(event: PointerEvent): void {
  const point = { x: event.x, y: event.y };
  const control = controlAt(point, event.target as Element);
  isIgnored = repeats(event, control);
  if (first && isIgnored) first.ignored++;
  else first = { ...control, point, label: labelOf(control.element), until: 0, ignored: 0 };
  // A slider moves as soon as it is touched.
  if (isIgnored && control.element.matches("[type=range]")) {
    control.element.addEventListener("touchstart", drop, { once: true, passive: false });
  }
}

function release(event: PointerEvent): void {
  const isDrag = first && !isIgnored && !isNear(first.point, event);
  const pause = event.pointerType === "mouse" ? DOUBLE_CLICK_MS : DOUBLE_TAP_MS;
  if (first) first.until = isDrag ? 0 : event.timeStamp + pause;
}

function drop(event: Event): void {
  // A click with no count comes from a key or a screen reader.
  if (!isIgnored || (event.type === "click" && !(event as MouseEvent).detail)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreRepeatedTaps(): void {
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener("mousedown", drop, true);
  addEventListener("click", drop, true);
  addEventListener("keydown", () => (first = undefined), true);
}
