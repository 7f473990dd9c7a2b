/** Offers the tutorial to a newcomer, once. */
import { choiceOf } from "../../director/buttons.ts";
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { yieldToBrowser } from "../../lib/yield.ts";
import { t } from "../../site/text.ts";
import { changeSettings, settings } from "../../store/settings.ts";

export async function offerLesson(): Promise<void> {
  const { signal } = director;
  await yieldToBrowser();
  if (settings.offeredTutorial || signal.aborted) return;
  changeSettings({ offeredTutorial: true });
  const accept = { ...choiceOf("tutorial", "tutorial.accept"), primary: true };
  notice.pin(t("tutorial.offer"), { choices: [accept], isAside: true });
}
