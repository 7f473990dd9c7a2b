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
  const dialog = byId<HTMLDialogElement>(id);
  for (const fold of dialog.querySelectorAll("details")) fold.open = false;
  dialog.showModal();
  dialog.querySelector(".dialog-body")?.scrollTo(0, 0);
  dialogChanged.send(id);
}

export function whenOpened(id: string, run: () => void): void {
  dialogChanged.on((opened) => opened === id && run());
}

/** On a touch screen, what is for a keyboard stays hidden until one is used. */
function revealKeyboardItems({ target }: KeyboardEvent): void {
  // A phone's own keyboard sends keys too, but only to a field of text.
  if ((target as Element).matches("textarea, input:not([type=checkbox], [type=radio])")) return;
  for (const item of all(".for-keys")) item.classList.remove("for-keys");
  removeEventListener("keydown", revealKeyboardItems, true);
}

export function startDialogs(): void {
  addEventListener("keydown", revealKeyboardItems, true);
  for (const button of all("[data-opens]")) {
    button.addEventListener("click", () => openDialog(button.dataset.opens as string));
  }
  for (const fold of all<HTMLDetailsElement>("dialog details")) {
    fold.addEventListener("toggle", () => fold.open && fold.scrollIntoView({ block: "nearest" }));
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
