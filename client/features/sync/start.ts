/** Ties the copy on the site to a game's page. */
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { t } from "../../site/text.ts";
import { follow, startFollowing } from "../play/following.ts";
import { origin } from "../play/switcher.ts";
import { startCopyView } from "./copy-view.ts";
import { startDevicesDialog } from "./devices-dialog.ts";
import { askAtStart, questionOfCopy } from "./question.ts";
import { arrived, ended, startSync, status, statusChanged } from "./sync.ts";
import { errorText } from "./wording.ts";

/** A refusal lasts, so the player must hear of it without looking. A lost connection does not. */
function tellOfRefusals(): void {
  let told: string | undefined;
  statusChanged.on(() => {
    const { error } = status;
    if (error === told || (error !== "copy-full" && error !== "newer")) return;
    told = error;
    notice.say(`${errorText(error)} ${t("sync.waits")}`, { outlastsMoves: true });
  });
}

export function followCopy(): void {
  const { signal } = director;
  startFollowing();
  arrived.on(({ games, isFirst }) => {
    // It takes the place of a newcomer's offer of the tutorial, but not of what a link says.
    if (isFirst && !origin.link) {
      notice.clear();
      notice.say(t("sync.restored"), { outlastsMoves: true });
    }
    void follow(games);
  });
  ended.on(() => {
    notice.say(t("sync.ended"), { choices: questionOfCopy()?.choices, outlastsMoves: true });
  });
  tellOfRefusals();
  void startSync().then(() => askAtStart(signal));
  startCopyView();
  startDevicesDialog();
}
