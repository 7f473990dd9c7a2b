/** The modal panels. A button with `data-opens="ID"` opens one. */
import { all, byId } from "./dom.ts";
import { Signal } from "./signal.ts";

/** The id of the panel that has opened, or nothing when one has closed. */
export const panelChanged = new Signal<string | undefined>();

const dialogs = all<HTMLDialogElement>("dialog");

export const isPanelOpen = (): boolean => dialogs.some((dialog) => dialog.open);

export function closePanels(): void {
  for (const dialog of dialogs) dialog.close();
}

export function openPanel(id: string): void {
  closePanels();
  byId<HTMLDialogElement>(id).showModal();
  panelChanged.send(id);
}

export function whenOpened(id: string, run: () => void): void {
  panelChanged.on((opened) => opened === id && run());
}

export function startDialogs(): void {
  for (const button of all("[data-opens]")) {
    button.addEventListener("click", () => openPanel(button.dataset.opens as string));
  }
  for (const dialog of dialogs) {
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => {
      pressedOutside = event.target === dialog;
    });
    // Captured, so that the panel is gone before the button's own action moves the focus.
    const closeIfLeaving = ({ target }: Event): void => {
      const leaves = (target as Element).closest("[data-close], [data-action], a[href^='#']");
      if (leaves || (pressedOutside && target === dialog)) dialog.close();
    };
    dialog.addEventListener("click", closeIfLeaving, true);
    dialog.addEventListener("close", () => panelChanged.send(undefined));
  }
}
