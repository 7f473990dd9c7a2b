/** Every button with a `data-action` runs that command, and shows whether it is allowed. */

import { all, setAttribute } from "../lib/dom.ts";
import { setHidden } from "../ui/docks.ts";
import type { PlainCommand } from "./commands.ts";
import type { Controls } from "./director.ts";

export const actionButton = (command: PlainCommand): HTMLButtonElement =>
  document.querySelector(`[data-action="${command}"]`) as HTMLButtonElement;

export function startButtons(controls: Controls): void {
  const buttons = all("[data-action]");
  const commandOf = (button: HTMLElement): PlainCommand => button.dataset.action as PlainCommand;
  for (const button of buttons) {
    button.addEventListener("click", () => controls.run(commandOf(button)));
  }
  for (const dock of all(".dock, .curtain")) {
    dock.addEventListener("keydown", ({ key }) => key === "Escape" && controls.run("close"));
  }
  controls.changed.on(() => {
    const { allowed, mode } = controls;
    setAttribute(document.body, "data-mode", mode.name);
    for (const button of buttons) {
      const isRefused = !allowed.has(commandOf(button));
      if ("hides" in button.dataset) setHidden(button, isRefused);
      // Not `disabled`, which would drop the focus of someone undoing to the start.
      else setAttribute(button, "aria-disabled", isRefused);
    }
  });
}
