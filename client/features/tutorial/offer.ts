/** Offers the tutorial to a newcomer, once. */
import { choiceOf } from "../../director/buttons.ts";
import * as notice from "../../director/notice.ts";
import { t } from "../../site/text.ts";
import { changeSettings, settings } from "../../store/settings.ts";

export function offerLesson(): void {
  if (settings.offeredTutorial) return;
  changeSettings({ offeredTutorial: true });
  const accept = { ...choiceOf("tutorial", "tutorial.accept"), primary: true };
  notice.pin(t("tutorial.offer"), { choices: [accept], isAside: true });
}
