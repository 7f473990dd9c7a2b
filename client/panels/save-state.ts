/** Says when games cannot be saved, and asks the browser to keep those that can. */
import type { Saver } from "../game/saver.ts";
import { byId } from "../shell/dom.ts";
import { t } from "../shell/text.ts";
import type { Room } from "./room.ts";

export function reportSaving({ play, notice }: Room, saver: Saver): void {
  const warning = byId("unsaved");
  let hasAsked = false;
  saver.wrote.on((worked) => {
    if (!worked && warning.hidden) notice.say(t("save.failed"), { outlastsMoves: true });
    warning.hidden = worked;
    // Firefox asks the player, so this waits until there is something worth keeping.
    if (worked && !hasAsked && (play.session.facts.win || play.session.cursor >= 10)) {
      hasAsked = true;
      navigator.storage?.persist?.().catch(() => undefined);
    }
  });
}
