/** Shares by the phone's own sheet, or else by the clipboard, or else by hand. */

import { render } from "lit-html";
import * as notice from "../../director/notice.ts";
import type { Line } from "../../engine/line.ts";
import { byId, download } from "../../lib/dom.ts";
import { capital, dateText, t } from "../../site/text.ts";
import type { SavedGame, Win } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { type Choice, choiceButton } from "../../ui/choices.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { noonOn } from "../daily/dates.ts";
import { featOf, parLabel, standingText } from "../par/wording.ts";
import { addressOf } from "../play/links.ts";
import { winText } from "../play/wording.ts";

const PAR_SIGNS = { none: "⛳", equal: "⭐", under: "🏆" };
/** The player closed the sheet, or tapped again while it was opening. */
const NO_FAILURES = ["AbortError", "InvalidStateError"];

/** A computer may have a sheet too, but there people expect to paste. */
const hasSheet = (): boolean =>
  typeof navigator.share === "function" && matchMedia("(pointer: coarse)").matches;

/** Calls `copied` only if it went to the clipboard: a sheet speaks for itself. */
async function share(what: { url: string } | { text: string }, copied: () => void): Promise<void> {
  if (hasSheet()) {
    try {
      return await navigator.share(what);
    } catch (error) {
      if (NO_FAILURES.includes((error as Error).name)) return;
    }
  }
  const text = "url" in what ? what.url : what.text;
  try {
    await navigator.clipboard.writeText(text);
    copied();
  } catch {
    const field = byId<HTMLTextAreaElement>("copy-text");
    field.value = text;
    openDialog("copy");
    field.select();
  }
}

/** Names no move, so that it spoils nothing. */
function dailyResult({ game, start, daily = "", win, par }: SavedGame): string {
  const date = dateText(noonOn(daily), { dateStyle: "medium" });
  const heading = `Docena · ${t(`game.${game}`)} · ${date}`;
  const lines = [heading, `🌾 ${winText(win as Win, settings.showClock)}`];
  if (win && par)
    lines.push(
      `${PAR_SIGNS[featOf(win, par) ?? "none"]} ${capital(parLabel(par))} · ${standingText(win, par)}`,
    );
  return [...lines, addressOf(game, { start, daily })].join("\n");
}

export function shareDaily(saved: SavedGame, copied: () => void): void {
  void share({ text: dailyResult(saved) }, copied);
}

/** Shares the link to a line's deal, and offers its moves too. */
export function shareGame({ start, played: moves, opening }: Line): void {
  const game = opening.game.name;
  const origin = typeof start === "number" ? { deal: start } : { board: start };
  const file = { format: "docena-game", version: 1, game, ...origin, moves };
  const shareMoves = (): void =>
    void share({ url: addressOf(game, { start, moves }) }, () =>
      notice.say(t("share.copied-moves")),
    );
  const withMoves: Choice[] = [
    { label: t("share.with-moves"), run: shareMoves },
    { label: t("share.download"), run: () => download(`${game}.json`, file) },
  ];
  const choices = moves.length ? withMoves : [];
  const shareDeal = (): void =>
    void share({ url: addressOf(game, { start }) }, () =>
      notice.say(t("share.copied"), { choices }),
    );
  // A copied link can be replaced by another, but one that was sent cannot: so a sheet asks first.
  if (hasSheet() && choices.length) {
    const deal = { label: t("share.deal"), run: shareDeal, primary: true };
    render([deal, ...choices].map(choiceButton), byId("share-choices"));
    openDialog("share");
  } else shareDeal();
}
