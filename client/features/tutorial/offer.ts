/** Offers the tutorial to a newcomer, once. */
import { choiceOf } from "../../director/buttons.ts";
import type { Controls } from "../../director/director.ts";
import { t } from "../../site/text.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import type { Notice } from "../../ui/notice.ts";

export function offerLesson(controls: Controls, notice: Notice): void {
  if (settings.offeredTutorial) return;
  changeSettings({ offeredTutorial: true });
  const accept = { ...choiceOf(controls, "tutorial", "tutorial.accept"), primary: true };
  notice.stand(t("tutorial.offer"), { choices: [accept], isAside: true });
}
