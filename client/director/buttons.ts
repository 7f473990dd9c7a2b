/** Every button with a `data-action` runs that command, and shows whether it is allowed. */
import { all, setAttribute } from "../lib/dom.ts";
import { t } from "../site/text.ts";
import type { Choice } from "../ui/choices.ts";
import { setHidden } from "../ui/docks.ts";
import type { PlainCommand } from "./commands.ts";
import { director } from "./director.ts";

const BUTTONS = "[data-action]:not(.notice *, .sheet *)";

const commandOf = (button: HTMLElement): PlainCommand => button.dataset.action as PlainCommand;

export const actionButton = (command: PlainCommand): HTMLButtonElement =>
  document.querySelector(`[data-action="${command}"]`) as HTMLButtonElement;

/** `label` is a key of the catalogue. */
export const choiceOf = (command: PlainCommand, label: string): Choice => ({
  label: t(label),
  run: () => director.run(command),
});

export function renderButtons(): void {
  for (const button of all(BUTTONS)) {
    const isRefused = !director.allowed.has(commandOf(button));
    if ("hides" in button.dataset) setHidden(button, isRefused);
    // Not `disabled`, which would drop the focus of someone undoing to the start.
    else setAttribute(button, "aria-disabled", isRefused);
  }
}

export function startButtons(): void {
  addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>(BUTTONS);
    if (button) director.run(commandOf(button));
  });
  for (const dock of all(".dock, .curtain")) {
    dock.addEventListener("keydown", ({ key }) => key === "Escape" && director.run("close"));
  }
}
