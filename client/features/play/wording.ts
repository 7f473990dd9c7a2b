/** A game and its win in a few words. */

import { html, type TemplateResult } from "lit-html";
import { countMoves } from "../../engine/notation.ts";
import { dateText, t, timeText } from "../../site/text.ts";
import { isVariant } from "../../store/merge.ts";
import type { SavedGame, Win } from "../../store/saved-game.ts";
import { noonOn } from "../daily/dates.ts";

type Named = Pick<SavedGame, "start" | "daily" | "grade" | "challenge">;

/** Nobody reads or remembers a longer number. */
const LONGEST_IN_TITLE = 999_999;

/** For lists, where the number tells one game from another. */
export function dealName({ start, daily, grade }: Named): string {
  if (daily)
    return t("deal.daily", { date: dateText(noonOn(daily), { day: "numeric", month: "short" }) });
  if (typeof start === "string") return t("deal.board");
  const number = String(start);
  return grade
    ? t("deal.level-and-number", { level: t(`deal.${grade}`), number })
    : t("deal.number", { number });
}

/** For the header. `isChosen` if the player came to the deal by its number or a link. */
export function dealTitle(deal: Named, isChosen = false): string {
  const { start, daily, grade, challenge } = deal;
  if (challenge) return t("deal.to-beat", { moves: t("common.moves", { count: challenge.moves }) });
  if (daily || typeof start === "string") return dealName(deal);
  if (grade) return t(`deal.${grade}`);
  return start <= LONGEST_IN_TITLE ? dealName(deal) : t(isChosen ? "deal.chosen" : "grade.random");
}

export function winText({ moves, ms, assisted }: Omit<Win, "at">, showsTime = true): string {
  const parts = [t("common.moves", { count: countMoves(moves) })];
  if (showsTime) parts.push(timeText(ms));
  return [...parts, t(assisted ? "common.assisted" : "common.unassisted")].join(" · ");
}

/** A line of small facts about a game in a list, which wraps between them and not inside one. */
export function factsOf(saved: SavedGame, moves: number, ...more: string[]): TemplateResult {
  const variant = isVariant(saved) ? t("deal.variant") : "";
  const facts = [dealName(saved), variant, t("common.moves", { count: moves }), ...more];
  return html`<small class="facts">${facts.filter(Boolean).map((fact) => html` <span>${fact}</span>`)}</small>`;
}
