/** Says when games cannot be saved, and asks the browser to keep those that can. */
import type { Controls } from "../../director/director.ts";
import { byId } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { wrote } from "../../store/writing.ts";
import type { Notice } from "../../ui/notice.ts";

const MOVES_WORTH_KEEPING = 10;

export function reportSaving(controls: Controls, notice: Notice): void {
  const warning = byId("unsaved");
  let hasAsked = false;
  wrote.on((outcome) => {
    const worked = outcome === "saved";
    if (!worked && warning.hidden) notice.say(t(`save.${outcome}`), { outlastsMoves: true });
    if (warning.hidden !== worked) warning.hidden = worked;
    // Firefox asks the player, so this waits until there is something worth keeping.
    if (worked && !hasAsked && controls.scene.subject.cursor >= MOVES_WORTH_KEEPING) {
      hasAsked = true;
      navigator.storage?.persist?.().catch(() => undefined);
    }
  });
}
