/** Says when nothing can be saved, and asks the browser to keep what is. */
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { byId } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { wrote } from "../../store/saving.ts";

const MOVES_WORTH_KEEPING = 10;

/** `failure` is what to say if the browser refuses. */
export function reportSaving(failure: string): void {
  const warning = byId("unsaved");
  let hasAsked = false;
  wrote.on((outcome) => {
    const worked = outcome === "saved";
    const news = outcome === "newer" ? t("save.newer") : failure;
    if (!worked && warning.hidden) notice.say(news, { outlastsMoves: true });
    if (warning.hidden !== worked) warning.hidden = worked;
    // Firefox asks the player, so this waits until there is something worth keeping.
    if (worked && !hasAsked && director.scene.subject.cursor >= MOVES_WORTH_KEEPING) {
      hasAsked = true;
      navigator.storage?.persist?.().catch(() => undefined);
    }
  });
}
