/** The strips beside the table. */
import { byId } from "../lib/dom.ts";

/** Where the focus goes when the control that had it disappears. */
export function focusTable(): void {
  document.querySelector<HTMLElement>('[data-slot][tabindex="0"]')?.focus({ preventScroll: true });
}

export function setHidden(node: HTMLElement, isHidden: boolean): void {
  if (node.hidden === isHidden) return;
  const hadFocus = node.matches(":focus-within");
  node.hidden = isHidden;
  if (hadFocus) focusTable();
}

export function showDock(id: string, until: AbortSignal): void {
  setHidden(byId(id), false);
  until.addEventListener("abort", () => setHidden(byId(id), true));
}
