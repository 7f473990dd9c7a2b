/** What a player is asked, or told, when their progress is only in this browser. */
import { html, type TemplateResult } from "lit-html";
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { ifStored } from "../../store/database.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { type Choice, choiceButton } from "../../ui/choices.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { isAppleApp, isAppleTab } from "../offline/apple.ts";
import { keepCopy, refuseCopy, status } from "./sync.ts";

export interface Question {
  text: string;
  choices: Choice[];
}

async function sayYes(): Promise<void> {
  await keepCopy();
  if (status.link === "linked" && notice.isEmpty() && !director.scene.victory) {
    notice.say(t("sync.kept"));
  }
}

/** It stands until it is answered. `link` is unknown only while the server is out of reach. */
export function questionOfCopy(): Question | undefined {
  const isUnlinked = status.link === "none" || (!status.link && status.error !== "no-storage");
  if (!config.keepsCopies || !isUnlinked || settings.refusedCopy) return undefined;
  const yes = { label: t("sync.yes"), run: sayYes, primary: true, hook: "keep-copy" };
  return { text: t("sync.question"), choices: [yes, { label: t("sync.no"), run: refuseCopy }] };
}

const mayWarn = (): boolean => !config.keepsCopies && isAppleTab() && !settings.toldOfSafari;

/** Where there is no copy to offer. Asking for it counts as having said it. */
export function takeWarning(): Question | undefined {
  if (!mayWarn()) return undefined;
  changeSettings({ toldOfSafari: true });
  const save = { label: t("backup.save"), run: () => openDialog("backup"), primary: true };
  return { text: t("sync.safari"), choices: [save] };
}

export const questionView = ({ text, choices }: Question): TemplateResult =>
  html`<div class="sheet" id="keeping" role="group" aria-labelledby="keeping-text">
    <p id="keeping-text">${text}</p><p class="buttons">${choices.map(choiceButton)}</p></div>`;

/** Whether there is a finished game or a record to lose. Nothing if storage is blocked. */
const hasHistory = (): Promise<boolean | undefined> =>
  ifStored(async (reading) => {
    const games = reading.objectStore("games");
    const finished = (await games.count()) - (await games.index("unfinished").count());
    const puzzles = IDBKeyRange.bound("puzzle ", "puzzle ~");
    return finished > 0 || (await reading.objectStore("records").count(puzzles)) > 0;
  });

/** As a page opens, unless it has something else to say or play has begun. */
export async function askAtStart(signal: AbortSignal): Promise<void> {
  const mayOffer = isAppleApp() && status.link !== "linked";
  if (!questionOfCopy() && !mayWarn() && !mayOffer) return;
  const isKnown = await hasHistory();
  if (signal.aborted || director.depth || isKnown === undefined) return;
  if (isKnown && notice.isEmpty()) {
    const question = questionOfCopy() ?? takeWarning();
    if (question) notice.pin(question.text, { choices: question.choices });
  } else if (!isKnown && mayOffer && !director.shown.cursor) {
    // Before iOS 17.2 an installed copy gets none of Safari's cookies, and it never gets its saves.
    const run = (): void => openDialog(config.keepsCopies ? "devices" : "backup");
    notice.say(t("sync.from-safari"), { choices: [{ label: t("sync.bring"), run }] });
  }
}
