import { announce } from "../access/announcer.ts";
import type { Controls } from "../director/director.ts";
import { joinMoves } from "../engine/notation.ts";
import { byId } from "../lib/dom.ts";
import { openDialog } from "../page/dialogs.ts";
import { t } from "../page/text.ts";
import { settings } from "../store/settings.ts";
import { type Choice, choiceButton, choiceOf, resumeChoice } from "./choices.ts";
import { setHidden } from "./docks.ts";
import { winText } from "./game-text.ts";

export function startVictory(controls: Controls): void {
  controls.changed.on(({ moves }) => {
    const { victory, subject: line } = controls.scene;
    const { saved, waiting } = victory ?? {};
    setHidden(byId("victory"), !saved);
    if (!saved) return;
    // The game may have been undone and won again another way.
    const latest = { ...saved, moves: joinMoves(line.played) };
    const text = winText(
      saved.win?.moves === latest.moves ? saved.win : latest,
      settings.showClock,
    );
    const choices: Choice[] = [
      { ...choiceOf(controls, "new", "common.new-game"), primary: true },
      choiceOf(controls, "review", "victory.review"),
      ...(saved.daily ? [{ label: t("victory.daily"), run: () => openDialog("daily") }] : []),
      ...(waiting ? [resumeChoice(controls, waiting)] : []),
    ];
    byId("victory-text").textContent = text;
    byId("victory-choices").replaceChildren(...choices.map(choiceButton));
    if (moves.length) announce(`${t("victory.title")} ${text}`);
  });
}
