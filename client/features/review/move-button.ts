import { moveText } from "../../a11y/speech.ts";
import { cardMoved, FOUNDATION, targetOf } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { element, symbol } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { chipOf } from "../../table/faces.ts";

/** A move as a small picture: the card, an arrow and its place. `hook` names its data attribute. */
export function moveButton(
  position: Position,
  move: Move,
  hook: string,
  pointAtIt: () => void,
): HTMLElement {
  const [card, host] = [cardMoved(move), position.topOf(targetOf(move))];
  const target = host
    ? chipOf(host)
    : t(targetOf(move) === FOUNDATION ? "review.home" : "review.gap");
  const content = card
    ? [chipOf(card), symbol("icon-forward", "icon"), target]
    : [t("review.draw")];
  const attributes = {
    type: "button",
    [`data-${hook}`]: move,
    "aria-label": moveText(position, move),
  };
  const button = element("button", attributes, ...content);
  button.addEventListener("click", pointAtIt);
  return button;
}
