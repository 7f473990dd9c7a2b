/** A new game: of a level, or by its number. */
import { director } from "../../director/director.ts";
import { all, byId, onSubmit, setAttribute, setText } from "../../lib/dom.ts";
import { problemText, t } from "../../site/text.ts";
import { settings } from "../../store/settings.ts";
import { closeDialogs, whenOpened } from "../../ui/dialogs.ts";
import { readDealNumber } from "./links.ts";
import { dealAtLevel } from "./switcher.ts";

export function startDealDialog(): void {
  const input = byId<HTMLInputElement>("deal-number");
  const levels = all<HTMLButtonElement>("#deal-levels button");
  whenOpened("deal", () => {
    for (const level of levels) setAttribute(level, "aria-pressed", level.value === settings.grade);
    const { start } = director.scene.subject;
    const number = String(start);
    setText("deal-on-table", typeof start === "number" ? t("deal.on-table", { number }) : "");
  });
  for (const level of levels) {
    level.addEventListener("click", () => {
      closeDialogs();
      dealAtLevel(level.value);
    });
  }
  onSubmit("deal-form", () => {
    // People write long numbers with the separators of their country.
    const start = readDealNumber(input.value.replace(/[.,\s](?=\d{3}(\D|$))/g, ""));
    byId("deal-problem").textContent = Array.isArray(start) ? start.map(problemText).join(" ") : "";
    if (Array.isArray(start)) return;
    closeDialogs();
    director.run("open", { start });
  });
}
