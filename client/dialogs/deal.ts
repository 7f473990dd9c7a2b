/** A deal by its number. */
import type { Controls } from "../director/director.ts";
import { readDealNumber } from "../game/links.ts";
import { byId, onClick, onSubmit } from "../lib/dom.ts";
import { closeDialogs } from "../page/dialogs.ts";
import { problemText } from "../page/text.ts";

export function startDealDialog(controls: Controls): void {
  const input = byId<HTMLInputElement>("deal-number");
  onClick("deal-new", () => {
    closeDialogs();
    controls.run("new");
  });
  onSubmit("deal-form", () => {
    // People write long numbers with the separators of their country.
    const start = readDealNumber(input.value.replace(/[.,\s](?=\d{3}(\D|$))/g, ""));
    byId("deal-problem").textContent = Array.isArray(start) ? start.map(problemText).join(" ") : "";
    if (Array.isArray(start)) return;
    closeDialogs();
    controls.run("open", { start });
  });
}
