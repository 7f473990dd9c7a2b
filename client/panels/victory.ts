import { announce } from "../access/announcer.ts";
import { joinMoves } from "../engine/notation.ts";
import { openPanel } from "../shell/dialogs.ts";
import { actionButton, byId, type Choice, choiceButton } from "../shell/dom.ts";
import { t } from "../shell/text.ts";
import { settings } from "../store/settings.ts";
import { newGameChoice } from "./controls.ts";
import type { Room } from "./room.ts";
import { winText } from "./sharing.ts";

export function startVictory({ play, docks }: Room): void {
  const show = (): string | undefined => {
    const { facts, position, played, clock } = play.session;
    if (!position.isWon || !facts.win) return undefined;
    const thisWin = { at: 0, moves: joinMoves(played), ms: clock.ms, assisted: facts.assisted };
    const text = winText(thisWin, settings.showClock);
    const choices: Choice[] = [
      { ...newGameChoice(), primary: true },
      { label: t("victory.review"), run: () => actionButton("review").click() },
      ...(facts.daily ? [{ label: t("victory.daily"), run: () => openPanel("daily") }] : []),
    ];
    byId("victory-text").textContent = text;
    byId("victory-choices").replaceChildren(...choices.map(choiceButton));
    docks.open("victory");
    return text;
  };

  play.changed.on(({ moves }) => {
    const text = show();
    if (!text) docks.close("victory");
    else if (moves.length) announce(`${t("victory.title")} ${text}`);
  });
  docks.whenClosed("review", show);
}
