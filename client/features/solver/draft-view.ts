/** Draws a draft as the cards lie on a table, with a gap where the next one goes. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { UNKNOWN } from "../../engine/notation.ts";
import { isPile } from "../../engine/position.ts";
import type { Game, Slot } from "../../engine/types.ts";
import { byId } from "../../lib/dom.ts";
import { capital, cardName, t } from "../../site/text.ts";
import { rowsOf } from "../../table/layout.ts";
import { chipOf } from "../../ui/chips.ts";
import { cardsIn, type Draft, faceDownIn, HOME, isUnknown, restOfStock } from "./draft.ts";

export const placeName = (slot: Slot): string =>
  isPile(slot)
    ? t("slot.pile", { number: slot })
    : t(`slot.${slot === HOME ? "foundations" : slot}`);

function slotView(draft: Draft, game: Game, slot: Slot): TemplateResult {
  const at = draft.cursor?.slot === slot ? draft.cursor.at : undefined;
  const down = faceDownIn(draft, game, slot);
  const name = capital(placeName(slot));
  const cards = cardsIn(draft, slot).map((card, depth, all) => {
    if (isUnknown(card)) {
      const count = slot === "stock" && !all[depth + 1] ? restOfStock(draft, game) : undefined;
      const rest = count === undefined ? "" : t("solver.rest-of-stock", { count });
      return html`<button type="button" class=${rest ? "rest" : ""} data-placed=${UNKNOWN}
        data-at=${depth + 1} aria-label=${rest || t("solver.unknown-card")}
        aria-pressed=${at === depth + 1}><span class="chip unknown">${rest || "?"}</span></button>`;
    }
    const side = depth < down ? `, ${t("solver.face-down")}` : "";
    return html`<button type="button" class=${side ? "face-down" : ""} data-placed=${card}
      data-at=${depth + 1} aria-label=${cardName(card) + side}
      aria-pressed=${at === depth + 1}>${chipOf(card)}</button>`;
  });
  if (at !== undefined && slot !== HOME) cards.splice(at, 0, html`<span class="next-card"></span>`);
  const order =
    isPile(slot) || slot === HOME ? "" : html`<small>${t(`solver.order-${slot}`)}</small>`;
  return html`<div data-draft=${slot} role="group" aria-label=${name}
    class=${at === undefined ? "" : "chosen"}>
    <button type="button" class="name" aria-label=${isPile(slot) ? name : nothing}
      >${isPile(slot) ? slot : name}${order}</button>
    <div class="cards">${cards}</div>
  </div>`;
}

export function drawDraft(draft: Draft, game: Game): void {
  const hadFocus = document.activeElement?.closest("[data-draft]");
  const row = (slots: Slot[], kind: string): TemplateResult =>
    html`<div class=${kind}>${slots.map((slot) => slotView(draft, game, slot))}</div>`;
  const rows = rowsOf(game).map((slots) => row(slots, "piles"));
  if (game.draw) rows.push(row(["stock", "waste"], "strips"));
  render(slotView(draft, game, HOME), byId("solver-home"));
  render(rows, byId("solver-piles"));
  const chosen = document.querySelector(".chosen");
  const card = chosen?.querySelector<HTMLElement>('[aria-pressed="true"]');
  if (hadFocus) (card ?? chosen?.querySelector("button"))?.focus({ preventScroll: true });
  (chosen?.querySelector(".next-card") ?? chosen)?.scrollIntoView({ block: "nearest" });
}
