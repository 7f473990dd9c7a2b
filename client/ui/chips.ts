import { DECK } from "../engine/notation.ts";
import { element } from "../lib/dom.ts";
import { cardName } from "../site/text.ts";
import { chipOf } from "../table/faces.ts";

const CARDS_BY_NAME = new Map(DECK.map((card) => [cardName(card), card]));
const ANY_NAME = [...CARDS_BY_NAME.keys()].join("|");
/** Whole words in any script, with the mark that follows: it would begin the next line alone. */
const NAMES = new RegExp(`(^|[^\\p{L}\\d])((?:${ANY_NAME})(?!\\p{L})[.,:]?)`, "u");

/** The text with each card that it names drawn as a chip. Screen readers still get the name. */
export function withChips(text: string): (Node | string)[] {
  return text.split(NAMES).map((part) => {
    const name = part.replace(/[.,:]$/, "");
    const card = CARDS_BY_NAME.get(name);
    if (!card) return part;
    const spoken = element("span", { class: "unseen" }, name);
    const chip = element("span", { class: "named-card", "data-names": card }, chipOf(card), spoken);
    return element("span", { class: "unbroken" }, chip, part.slice(name.length));
  });
}
