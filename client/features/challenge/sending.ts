/** Shares a win as a challenge. Neither the words nor the link name a move. */
import { html, render } from "lit-html";
import { byId } from "../../lib/dom.ts";
import { capital, dateText, t } from "../../site/text.ts";
import type { Par, SavedGame, Win } from "../../store/saved-game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { icon } from "../../ui/chips.ts";
import { dialogBody, openDialog } from "../../ui/dialogs.ts";
import { noonOn } from "../daily/dates.ts";
import { featOf, parLabel, standingText } from "../par/wording.ts";
import { addressOf } from "../play/links.ts";
import { share } from "../sharing/share.ts";
import { resultOf, resultText } from "./comparison.ts";
import { tidyNickname } from "./links.ts";

const PAR_SIGNS = { none: "⛳", equal: "⭐", under: "🏆" };

export interface Shared {
  saved: SavedGame;
  win: Omit<Win, "at">;
  par?: Par | null;
}

function linesOf({ saved, win, par }: Shared): string[] {
  const date = saved.daily && dateText(noonOn(saved.daily), { dateStyle: "medium" });
  const standing = par && `${capital(parLabel(par))} · ${standingText(win, par)}`;
  const lines = [
    ["Docena", t(`game.${saved.game}`), date].filter(Boolean).join(" · "),
    `🌾 ${resultText(resultOf(saved, win))}`,
    par && `${PAR_SIGNS[featOf(win, par) ?? "none"]} ${standing}`,
    !saved.daily && t(saved.challenge ? "challenge.answer-line" : "challenge.line"),
  ];
  return lines.filter(Boolean) as string[];
}

/** Calls `copied` only if it went to the clipboard. */
export function sendChallenge(shared: Shared, copied: () => void, nickname = ""): void {
  const { game, start, daily } = shared.saved;
  const link = addressOf(game, {
    start,
    daily,
    challenge: { ...resultOf(shared.saved, shared.win), nickname, at: 0 },
  });
  void share({ text: [...linesOf(shared), link].join("\n") }, copied);
}

/** Shows what will be sent, and asks for a nickname to send it under. */
export function offerChallenge(shared: Shared): void {
  const send = (event: Event): void => {
    event.preventDefault();
    changeSettings({ nickname: tidyNickname(byId<HTMLInputElement>("challenge-nickname").value) });
    sendChallenge(shared, () => draw(t("challenge.copied")), settings.nickname);
  };
  const draw = (result: string): void => {
    const view = html`<p>${t("challenge.about")}</p>
      <blockquote class="message">${linesOf(shared).join("\n")}</blockquote>
      <form @submit=${send}>
        <label for="challenge-nickname">${t("challenge.nickname")}</label>
        <input id="challenge-nickname" dir="auto" maxlength="20" autocomplete="nickname" .value=${settings.nickname}>
        <p class="buttons"><button class="button primary" id="challenge-send">${icon("share")}${t("challenge.send")}</button></p>
      </form>
      <p id="challenge-result" class="result" role="status">${result}</p>`;
    render(view, dialogBody("challenge"));
    if (result) byId("challenge-result").scrollIntoView({ block: "nearest" });
  };
  draw("");
  openDialog("challenge");
}
