/** The line beside the verdict: what to do next, or what the last edit did. */
import { isPile } from "../../engine/position.ts";
import type { Game } from "../../engine/types.ts";
import { byId } from "../../lib/dom.ts";
import { capital, t, theCard } from "../../site/text.ts";
import {
  cardsIn,
  cardsLeft,
  chosenCard,
  type Draft,
  faceDownIn,
  HOME,
  isUnknown,
  placesOf,
  restOfStock,
  slotsOf,
  toppedByUnknown,
} from "./draft.ts";
import { placeName } from "./draft-view.ts";

/** It stays until the draft changes. */
export function remark(text: string): void {
  byId("solver-help").textContent = text;
}

/** A face-down card may happen to fit the one on it, and only its owner can tell. */
const showsRun = (draft: Draft, game: Game): boolean =>
  slotsOf(game)
    .filter(isPile)
    .some((slot) => cardsIn(draft, slot).length - faceDownIn(draft, game, slot) > 1);

export function instruction(draft: Draft, game: Game): string {
  const lacksTops = toppedByUnknown(draft, game).length > 0;
  if (cardsLeft(draft, game) <= 0 && !lacksTops) {
    if (restOfStock(draft, game)) return "";
    return game.draw && showsRun(draft, game) ? t("solver.check-face-down") : "";
  }
  if (!draft.cursor) return t("solver.choose-place");
  const { slot, at } = draft.cursor;
  if (slot === HOME) return t("solver.fill-foundations");
  const next = cardsIn(draft, slot)[at];
  if (next && !isUnknown(next)) return t("solver.insert", { card: theCard(next) });
  if (isPile(slot) && lacksTops) return t("solver.fill-face-up", { number: slot });
  return isPile(slot) ? t("solver.fill-pile", { number: slot }) : t(`solver.fill-${slot}`);
}

/** Of a tap on the deck. A foundation's top card takes the lower ones from wherever they were. */
export function whatMoved(before: Draft, after: Draft, game: Game): string {
  const places = placesOf(after, game);
  const tapped = chosenCard(after) === chosenCard(before) ? undefined : chosenCard(after);
  const moved = [...placesOf(before, game)].filter(
    ([card, from]) => (places.get(card) ?? from) !== from || (card === tapped && from !== HOME),
  );
  if (moved.length > 1) return t("solver.moved-home", { count: moved.length });
  const [card, from] = moved[0] ?? [];
  return card && from
    ? capital(t("solver.moved", { card: theCard(card), place: placeName(from) }))
    : "";
}
