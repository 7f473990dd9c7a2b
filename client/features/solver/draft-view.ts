/** Draws a draft as the cards lie on a table, with a gap where the next one goes. */
import { isPile } from "../../engine/position.ts";
import type { Card, Game, Slot } from "../../engine/types.ts";
import { byId, element } from "../../lib/dom.ts";
import { capital, cardName, t } from "../../site/text.ts";
import { chipOf } from "../../table/faces.ts";
import { rowsOf } from "../../table/layout.ts";
import { cardsIn, type Draft, faceDownIn, HOME } from "./draft.ts";

export const placeName = (slot: Slot): string =>
  isPile(slot)
    ? t("slot.pile", { number: slot })
    : t(`slot.${slot === HOME ? "foundations" : slot}`);

function slotElement(draft: Draft, game: Game, slot: Slot): HTMLElement {
  const { cursor } = draft;
  const at = cursor?.slot === slot ? cursor.at : undefined;
  const down = faceDownIn(draft, game, slot);
  const name = capital(placeName(slot));

  const cardButton = (card: Card, depth: number): HTMLElement => {
    const side = depth < down ? `, ${t("solver.face-down")}` : "";
    const attributes = {
      type: "button",
      class: side ? "face-down" : "",
      "data-placed": card,
      "data-at": depth + 1,
      "aria-label": cardName(card) + side,
      "aria-pressed": String(at === depth + 1),
    };
    return element("button", attributes, chipOf(card));
  };

  const cards = cardsIn(draft, slot).map(cardButton);
  if (at !== undefined && slot !== HOME)
    cards.splice(at, 0, element("span", { class: "next-card" }));
  const order =
    isPile(slot) || slot === HOME ? [] : [element("small", {}, t(`solver.order-${slot}`))];
  const label: Record<string, string> = isPile(slot) ? { "aria-label": name } : {};
  return element(
    "div",
    {
      "data-draft": slot,
      role: "group",
      "aria-label": name,
      class: at === undefined ? "" : "chosen",
    },
    element(
      "button",
      { type: "button", class: "name", ...label },
      isPile(slot) ? slot : name,
      ...order,
    ),
    element("div", { class: "cards" }, ...cards),
  );
}

export function drawDraft(draft: Draft, game: Game): void {
  const hadFocus = document.activeElement?.closest("[data-draft]");
  const row = (slots: Slot[], kind: string): HTMLElement =>
    element("div", { class: kind }, ...slots.map((slot) => slotElement(draft, game, slot)));
  byId("solver-home").replaceChildren(slotElement(draft, game, HOME));
  byId("solver-piles").replaceChildren(
    ...rowsOf(game).map((slots) => row(slots, "piles")),
    ...(game.draw ? [row(["stock", "waste"], "strips")] : []),
  );
  const chosen = document.querySelector(".chosen");
  const card = chosen?.querySelector<HTMLElement>('[aria-pressed="true"]');
  if (hadFocus) (card ?? chosen?.querySelector("button"))?.focus({ preventScroll: true });
  (chosen?.querySelector(".next-card") ?? chosen)?.scrollIntoView({ block: "nearest" });
}
