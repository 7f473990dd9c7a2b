/** Cards as small as words, and icons, for views. */
import { html, nothing, type TemplateResult } from "lit-html";
import { DECK, suitOf } from "../engine/notation.ts";
import type { Card, Trap } from "../engine/types.ts";
import { cardName } from "../site/text.ts";

export const icon = (name: string, kind = ""): TemplateResult =>
  html`<svg class="icon ${kind}" aria-hidden="true"><use href="#icon-${name}"/></svg>`;

/** Like those of docena/site/templates/parts/diagrams.html. */
export const chipOf = (card: Card): TemplateResult =>
  html`<span class="chip" data-suit=${suitOf(card)}>${[`rank-${card[0]}`, `suit-${card[1]}`].map(
    (id) => html`<svg aria-hidden="true"><use href="#${id}"/></svg>`,
  )}</span>`;

const CARDS_BY_NAME = new Map(DECK.map((card) => [cardName(card), card]));
const ANY_NAME = [...CARDS_BY_NAME.keys()].join("|");
/** Whole words in any script, with the mark that follows: it would begin the next line alone. */
const NAMES = new RegExp(`(^|[^\\p{L}\\d])((?:${ANY_NAME})(?!\\p{L})[.,:]?)`, "u");

/** The cards that are marked on the table: one to be freed, one badly moved, and others named. */
export type Roles = Partial<Pick<Trap, "card" | "moved" | "named">>;

function roleOf(card: Card, roles: Roles): string | undefined {
  if (card === roles.moved) return "mistake";
  if (card === roles.card) return "trapped";
  return roles.named?.includes(card) ? "named" : undefined;
}

/**
 * The text with each card that it names drawn as a chip. Screen readers still get the name.
 * Cards with `roles` take the colours that they have on the table, which explains those.
 */
export function withChips(text: string, roles: Roles = {}): (TemplateResult | string)[] {
  return text.split(NAMES).map((part) => {
    const name = part.replace(/[.,:]$/, "");
    const card = CARDS_BY_NAME.get(name);
    if (!card) return part;
    const chip = html`<span class="named-card" data-names=${card} data-role=${roleOf(card, roles) ?? nothing}
      >${chipOf(card)}<span class="unseen">${name}</span></span>`;
    return html`<span class="unbroken">${chip}${part.slice(name.length)}</span>`;
  });
}
