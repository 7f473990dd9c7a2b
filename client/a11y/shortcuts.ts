/** Keys that work anywhere on the table's screen. The help sheet lists them. */
import type { PlainCommand } from "../director/commands.ts";
import { director } from "../director/director.ts";
import { DRAW } from "../engine/notation.ts";
import { settings } from "../store/settings.ts";
import type { Hand } from "../table/hand.ts";
import { isAtTable } from "../ui/attention.ts";
import { openDialog } from "../ui/dialogs.ts";
import * as arrows from "./arrows.ts";

const COMMAND_KEYS: Record<string, PlainCommand> = {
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

export function startShortcuts(hand: Hand): void {
  const run = (command: PlainCommand) => (): void => director.run(command);

  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const key = event.key.toLowerCase();
    const field = (event.target as Element).closest("input:not([type=range]), select, textarea");
    if (event.ctrlKey || event.metaKey) {
      // In a field that holds text, undo belongs to the text.
      if ((field as HTMLInputElement | null)?.value) return undefined;
      if (key === "z") return run(event.shiftKey ? "redo" : "undo");
      return key === "y" ? run("redo") : undefined;
    }
    if (field || event.altKey) return undefined;
    const isSideways = key === "arrowleft" || key === "arrowright";
    if (isSideways && event.target === document.body) return () => arrows.focus();
    if (!settings.shortcuts || (event.repeat && key !== "z" && key !== "y")) return undefined;
    if (key === "?") return () => openDialog("keys");
    if (key === "d") return () => hand.attempt(DRAW);
    return COMMAND_KEYS[key] && run(COMMAND_KEYS[key]);
  };

  addEventListener("keydown", (event) => {
    const action = isAtTable() && !event.defaultPrevented && event.key && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
