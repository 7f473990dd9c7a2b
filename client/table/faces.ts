/** Card faces, put together from the symbols that the page carries. */
import { suitOf } from "../engine/notation.ts";
import type { Card } from "../engine/types.ts";
import { element, symbol } from "../shell/dom.ts";

function artFor(card: Card): Element[] {
  if (/^[JQK]/.test(card)) return [element("span", { class: "court", "data-court": card })];
  const single = symbol(`suit-${suitOf(card)}`, card.startsWith("A") ? "pip ace" : "pip");
  // Small cards show the single large pip, and large ones count them out.
  return card.startsWith("A") ? [single] : [single, symbol(`pips-${card}`, "pips")];
}

export const faceOf = (card: Card): Element[] => [
  symbol(`rank-${card[0]}`, "rank"),
  symbol(`suit-${suitOf(card)}`, "suit"),
  ...artFor(card),
];

/** A card as small as a word, like those of docena/web/templates/parts/diagrams.html. */
export const chipOf = (card: Card): HTMLElement =>
  element(
    "span",
    { class: "chip", "data-suit": suitOf(card) },
    symbol(`rank-${card[0]}`),
    symbol(`suit-${suitOf(card)}`),
  );
