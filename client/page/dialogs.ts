/** The modal dialogs. A button with `data-opens="ID"` opens one. */
import { all, byId } from "../lib/dom.ts";
import { Signal } from "../lib/signal.ts";

/** The id of the dialog that has opened, or nothing when one has closed. */
export const dialogChanged = new Signal<string | undefined>();

const dialogs = all<HTMLDialogElement>("dialog");

export const isDialogOpen = (): boolean => dialogs.some((dialog) => dialog.open);

export function closeDialogs(): void {
  for (const dialog of dialogs) dialog.close();
}

export function openDialog(id: string): void {
  closeDialogs();
  byId<HTMLDialogElement>(id).showModal();
  dialogChanged.send(id);
}

export function whenOpened(id: string, run: () => void): void {
  dialogChanged.on((opened) => opened === id && run());
}

export function startDialogs(): void {
  for (const button of all("[data-opens]")) {
    button.addEventListener("click", () => openDialog(button.dataset.opens as string));
  }
  for (const dialog of dialogs) {
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => {
      pressedOutside = event.target === dialog;
    });
    // Captured, so that the dialog is gone before the button's own action moves the focus.
    const closeIfLeaving = ({ target }: Event): void => {
      const leaves = (target as Element).closest("[data-close], [data-action], a[href^='#']");
      if (leaves || (pressedOutside && target === dialog)) dialog.close();
    };
    dialog.addEventListener("click", closeIfLeaving, true);
    dialog.addEventListener("close", () => dialogChanged.send(undefined));
  }
}
