/** The menu's ways to pass a game on. */
import { render } from "lit-html";
import * as notice from "../../director/notice.ts";
import type { Line } from "../../engine/line.ts";
import { byId, download } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { dealOf } from "../../store/saved-game.ts";
import { type Choice, choiceButton } from "../../ui/choices.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { bestWinOn } from "../challenge/receiving.ts";
import { offerChallenge } from "../challenge/sending.ts";
import { addressOf } from "../play/links.ts";
import { hasSheet, share } from "./share.ts";

/** A file for `docena review`. */
export function downloadGame({ start, played: moves, opening }: Line): void {
  const game = opening.game.name;
  const origin = typeof start === "number" ? { deal: start } : { board: start };
  download(`${game}.json`, { format: "docena-game", version: 1, game, ...origin, moves });
}

/** Shares the link to a line's deal. It offers the moves too, and a challenge if the deal was won. */
export async function shareGame(line: Line): Promise<void> {
  const [{ game, start }, moves] = [dealOf(line), line.played];
  const shareMoves = (): void =>
    void share({ url: addressOf(game, { start, moves }) }, () =>
      notice.say(t("share.copied-moves")),
    );
  const others = bestWinOn({ game, start }).then((won): Choice[] => [
    ...(won ? [{ label: t("challenge.open"), run: () => offerChallenge(won) }] : []),
    ...(moves.length ? [{ label: t("share.with-moves"), run: shareMoves }] : []),
  ]);
  const shareDeal = (): void =>
    void share({ url: addressOf(game, { start }) }, async () =>
      notice.say(t("share.copied"), { choices: await others }),
    );
  // A copied link can be replaced by another, but one that was sent cannot: so a sheet asks first.
  if (hasSheet() && moves.length) {
    const deal = { label: t("share.deal"), run: shareDeal, primary: true };
    render([deal, ...(await others)].map(choiceButton), byId("share-choices"));
    openDialog("share");
  } else shareDeal();
}
