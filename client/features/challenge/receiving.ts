/** What a challenge's link says as it opens. */
import { render } from "lit-html";
import { choiceOf } from "../../director/buttons.ts";
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { t } from "../../site/text.ts";
import { gamesOn } from "../../store/games.ts";
import { bestFirst, type Deal, dealOf, type SavedGame } from "../../store/saved-game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { dialogBody, openDialog } from "../../ui/dialogs.ts";
import { origin, resumeChoice } from "../play/switcher.ts";
import { comparisonView, nameOf, resultOf, resultText, verdictText } from "./comparison.ts";
import type { Shared } from "./sending.ts";

/** The player's best win of a deal. */
export async function bestWinOn(deal: Deal): Promise<Shared | undefined> {
  const won = (saved: SavedGame) => (saved.win ? { saved, win: saved.win, par: saved.par } : []);
  return (await gamesOn(deal)).flatMap(won).sort((a, b) => bestFirst(a.win, b.win))[0];
}

export async function tellOfChallenge(): Promise<void> {
  const [theirs, { signal }] = [origin.link?.challenge, director];
  if (!theirs || director.depth) return;
  const own = await bestWinOn(dealOf(director.scene.subject));
  if (signal.aborted) return;
  const blanks = { name: nameOf(theirs), result: resultText(theirs) };
  const back = origin.waiting ? [resumeChoice(origin.waiting)] : [];
  if (!own) {
    const choices = settings.offeredTutorial ? back : [choiceOf("tutorial", "tutorial.accept")];
    changeSettings({ offeredTutorial: true });
    const text = t(theirs.nickname ? "challenge.received" : "challenge.received-unsigned", blanks);
    return notice.pin(text, { choices, isPlain: true });
  }
  // It is the answer to the player's own challenge, or a daily deal that both have won.
  const mine = resultOf(own.saved, own.win);
  const compare = (): void => {
    render(comparisonView(mine, theirs, own.par), dialogBody("comparison"));
    openDialog("comparison");
  };
  notice.pin(`${t("challenge.answered", blanks)} ${verdictText(mine, theirs)}`, {
    choices: [{ label: t("challenge.compare"), run: compare, primary: true }, ...back],
    isPlain: true,
  });
}
