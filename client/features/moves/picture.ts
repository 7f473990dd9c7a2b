import { cardMoved, FOUNDATION, targetOf } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { chipOf, icon } from "../../ui/chips.ts";

/** A move as a small picture: the card, an arrow and its place. */
export function movePicture(position: Position, move: Move): unknown[] {
  const [card, host] = [cardMoved(move), position.topOf(targetOf(move))];
  const place = t(targetOf(move) === FOUNDATION ? "review.home" : "review.gap");
  return card ? [chipOf(card), icon("forward"), host ? chipOf(host) : place] : [t("review.draw")];
}
