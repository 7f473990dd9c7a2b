import { countMoves } from "../engine/notation.ts";
import { noonOn } from "../game/daily.ts";
import { addressOf } from "../game/links.ts";
import { openPanel } from "../shell/dialogs.ts";
import { byId, download, onAction } from "../shell/dom.ts";
import { dateText, t, timeText } from "../shell/text.ts";
import type { SavedGame, Win } from "../store/saved-game.ts";
import type { Room } from "./room.ts";

/** Copies text and calls `done`, or else shows it to be copied by hand. */
export async function copy(text: string, done: () => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    done();
  } catch {
    const field = byId<HTMLTextAreaElement>("copy-text");
    field.value = text;
    openPanel("copy");
    field.select();
  }
}

export function winText({ moves, ms, assisted }: Win, showsTime = true): string {
  const parts = [t("common.moves", { count: countMoves(moves) })];
  if (showsTime) parts.push(timeText(ms));
  return [...parts, t(assisted ? "common.assisted" : "common.unassisted")].join(" · ");
}

/** Names no move, so that it spoils nothing. */
export function dailyResult({ game, start, daily = "", win }: SavedGame): string {
  const date = dateText(noonOn(daily), { dateStyle: "medium" });
  const heading = `Docena · ${t(`game.${game}`)} · ${date}`;
  return [heading, `🌾 ${winText(win as Win)}`, addressOf(game, { start, daily })].join("\n");
}

export function startSharing({ play, notice }: Room): void {
  onAction("share", () => {
    const { session, game } = play;
    const { start } = session.facts;
    const moves = session.played;
    const copyMoves = (): void =>
      void copy(addressOf(game.name, { start, moves }), () => notice.say(t("share.copied-moves")));
    const origin = typeof start === "number" ? { deal: start } : { board: start };
    const file = { format: "docena-game", version: 1, game: game.name, ...origin, moves };
    const withMoves = [
      { label: t("share.with-moves"), run: copyMoves },
      { label: t("share.download"), run: () => download(`${game.name}.json`, file) },
    ];
    const choices = moves.length ? withMoves : [];
    void copy(addressOf(game.name, { start }), () => notice.say(t("share.copied"), { choices }));
  });
}
