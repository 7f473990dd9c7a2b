/** Keys that work anywhere on the table's screen. The help sheet lists them. */
import { DRAW } from "../engine/notation.ts";
import { isPanelOpen, openPanel } from "../shell/dialogs.ts";
import { actionButton } from "../shell/dom.ts";
import { settings } from "../store/settings.ts";
import type { Hand } from "../table/hand.ts";
import type { Arrows } from "./arrows.ts";

const BUTTON_KEYS: Record<string, string> = {
  z: "undo",
  y: "redo",
  h: "hint",
  g: "check",
  b: "find",
  f: "finish",
  p: "pause",
  r: "restart",
  n: "new",
  "/": "type",
};

export function startShortcuts(hand: Hand, arrows: Arrows): void {
  const press = (action: string) => (): void => actionButton(action).click();

  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const key = event.key.toLowerCase();
    const field = (event.target as Element).closest("input:not([type=range]), select, textarea");
    if (event.ctrlKey || event.metaKey) {
      // In a field that holds text, undo belongs to the text.
      if ((field as HTMLInputElement | null)?.value) return undefined;
      if (key === "z") return press(event.shiftKey ? "redo" : "undo");
      return key === "y" ? press("redo") : undefined;
    }
    // Further down the page the player is reading, not playing.
    if (field || event.altKey || scrollY > innerHeight / 2) return undefined;
    const isSideways = key === "arrowleft" || key === "arrowright";
    if (isSideways && event.target === document.body) return () => arrows.focus();
    if (!settings.shortcuts) return undefined;
    if (key === "?") return () => openPanel("keys");
    if (key === "d") return () => hand.attempt(DRAW);
    return BUTTON_KEYS[key] ? press(BUTTON_KEYS[key]) : undefined;
  };

  addEventListener("keydown", (event) => {
    const action =
      isPanelOpen() || event.defaultPrevented || !event.key ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
