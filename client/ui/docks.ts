/** What the panel beside the table opens. */
import { afterPaint, byId } from "../lib/dom.ts";
import type { TableView } from "../table/view.ts";

/** Keeps the panel off the ring of a marked card. */
const CLEARANCE = 6;

/** Where the focus goes when the control that had it disappears. */
export function focusTable(): void {
  document.querySelector<HTMLElement>('[data-slot][tabindex="0"]')?.focus({ preventScroll: true });
}

/** The stylesheet lays the page out by the dock that is open, if that is not a brief one. */
function arrangeLayout(): void {
  const layout = byId("panel").parentElement as HTMLElement;
  const large = layout.querySelector(".dock:not(.brief, [hidden])");
  layout.classList.toggle("large-dock", Boolean(large));
  if (large) layout.dataset.dock = large.id;
  else delete layout.dataset.dock;
}

export function setHidden(node: HTMLElement, isHidden: boolean): void {
  if (node.hidden === isHidden) return;
  const hadFocus = node.matches(":focus-within");
  node.hidden = isHidden;
  if (node.matches(".dock")) arrangeLayout();
  if (hadFocus) focusTable();
}

/** Tells the stylesheet how far up the table a long notice may spread without touching a card. */
export function measureFreeSpace(view: TableView): void {
  const measure = (): void => {
    const { area, card, cards, slots } = view.layout;
    const lowest = Math.max(...[...cards.values(), ...slots.values()].map(({ y }) => y));
    const bare = Math.max(0, area.height - lowest - card.height - CLEARANCE);
    byId("panel").style.setProperty("--bare-felt", `${bare}px`);
  };
  view.drawn.on(() => afterPaint(measure));
  measure();
}
