/** The modal dialogs. A button with `data-opens="ID"` opens one. */
import { all, byId } from "../lib/dom.ts";
import { Signal } from "../lib/signal.ts";
import { closeWithBack, noteLayers } from "./back-button.ts";

/** The id of the dialog that has opened, or nothing when one has closed. */
export const dialogChanged = new Signal<string | undefined>();

const dialogs = all<HTMLDialogElement>("dialog");

export const isDialogOpen = (): boolean => dialogs.some((dialog) => dialog.open);

export const isShown = (id: string): boolean => byId<HTMLDialogElement>(id).open;

export function closeDialogs(): void {
  for (const dialog of dialogs) dialog.close();
}

export function openDialog(id: string): void {
  closeDialogs();
  const dialog = byId<HTMLDialogElement>(id);
  // The stylesheet says which folds there is room to leave open.
  for (const fold of dialog.querySelectorAll("details"))
    fold.open = Boolean(getComputedStyle(fold).getPropertyValue("--unfolded"));
  dialog.showModal();
  dialog.querySelector(".dialog-body")?.scrollTo(0, 0);
  noteLayers();
  dialogChanged.send(id);
}

export function whenOpened(id: string, run: () => void): void {
  dialogChanged.on((opened) => opened === id && run());
  // It may have been opened before its script arrived.
  if (isShown(id)) run();
}

/** On a touch screen, what is for a keyboard stays hidden until one is used. */
function revealKeyboardItems({ target }: KeyboardEvent): void {
  // A phone's own keyboard sends keys too, but only to a field of text.
  if ((target as Element).matches("textarea, input:not([type=checkbox], [type=radio])")) return;
  for (const item of all(".for-keys")) item.classList.remove("for-keys");
  removeEventListener("keydown", revealKeyboardItems, true);
}

function revealFold({ target }: Event): void {
  const fold = (target as Element).closest("summary")?.parentElement as HTMLDetailsElement | null;
  if (fold) requestAnimationFrame(() => fold.open && fold.scrollIntoView({ block: "nearest" }));
}

export const dialogBody = (id: string): HTMLElement => byId(id).lastElementChild as HTMLElement;

export function startDialogs(): void {
  addEventListener("keydown", revealKeyboardItems, true);
  for (const button of all("[data-opens]")) {
    button.addEventListener("click", () => openDialog(button.dataset.opens as string));
  }
  closeWithBack({ count: () => Number(isDialogOpen()), closeTop: closeDialogs });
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
    dialog.addEventListener("click", revealFold);
    dialog.addEventListener("close", () => dialogChanged.send(undefined));
  }
}
