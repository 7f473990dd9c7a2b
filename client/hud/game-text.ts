/** A game and its win in a few words. */
import { countMoves } from "../engine/notation.ts";
import { noonOn } from "../game/daily.ts";
import { dateText, t, timeText } from "../page/text.ts";
import type { SavedGame, Win } from "../store/saved-game.ts";

export function dealName({
  start,
  daily,
  grade,
}: Pick<SavedGame, "start" | "daily" | "grade">): string {
  if (daily)
    return t("deal.daily", { date: dateText(noonOn(daily), { day: "numeric", month: "short" }) });
  if (typeof start === "string") return t("deal.board");
  const number = t("deal.number", { number: start });
  return grade ? `${t(`grade.${grade}`)} · ${number}` : number;
}

export function winText({ moves, ms, assisted }: Omit<Win, "at">, showsTime = true): string {
  const parts = [t("common.moves", { count: countMoves(moves) })];
  if (showsTime) parts.push(timeText(ms));
  return [...parts, t(assisted ? "common.assisted" : "common.unassisted")].join(" · ");
}
