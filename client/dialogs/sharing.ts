import { noonOn } from "../game/daily.ts";
import type { Line } from "../game/line.ts";
import { addressOf } from "../game/links.ts";
import { winText } from "../hud/game-text.ts";
import type { Notice } from "../hud/notice.ts";
import { featOf, parLabel, standingText } from "../hud/par-text.ts";
import { byId, download } from "../lib/dom.ts";
import { openDialog } from "../page/dialogs.ts";
import { capital, dateText, t } from "../page/text.ts";
import type { SavedGame, Win } from "../store/saved-game.ts";

const PAR_SIGNS = { none: "⛳", equal: "⭐", under: "🏆" };

/** Copies text and calls `done`, or else shows it to be copied by hand. */
export async function copy(text: string, done: () => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    done();
  } catch {
    const field = byId<HTMLTextAreaElement>("copy-text");
    field.value = text;
    openDialog("copy");
    field.select();
  }
}

/** Names no move, so that it spoils nothing. */
export function dailyResult({ game, start, daily = "", win, par }: SavedGame): string {
  const date = dateText(noonOn(daily), { dateStyle: "medium" });
  const heading = `Docena · ${t(`game.${game}`)} · ${date}`;
  const lines = [heading, `🌾 ${winText(win as Win)}`];
  if (win && par)
    lines.push(
      `${PAR_SIGNS[featOf(win, par) ?? "none"]} ${capital(parLabel(par))} · ${standingText(win, par)}`,
    );
  return [...lines, addressOf(game, { start, daily })].join("\n");
}

/** Copies the link to a line's deal, and offers its moves too. */
export function share({ start, played: moves, opening }: Line, notice: Notice): void {
  const game = opening.game.name;
  const copyMoves = (): void =>
    void copy(addressOf(game, { start, moves }), () => notice.say(t("share.copied-moves")));
  const origin = typeof start === "number" ? { deal: start } : { board: start };
  const file = { format: "docena-game", version: 1, game, ...origin, moves };
  const withMoves = [
    { label: t("share.with-moves"), run: copyMoves },
    { label: t("share.download"), run: () => download(`${game}.json`, file) },
  ];
  const choices = moves.length ? withMoves : [];
  void copy(addressOf(game, { start }), () => notice.say(t("share.copied"), { choices }));
}
