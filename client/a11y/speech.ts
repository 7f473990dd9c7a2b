/** The table in words. Nothing here names a card that the player cannot see. */
import { engine } from "../engine/loaded.ts";
import { cardMoved, DRAW, FOUNDATION, SUITS, suitOf } from "../engine/notation.ts";
import { isFoundation, isPile, type Position, targetSlot } from "../engine/position.ts";
import type { Move, Slot } from "../engine/types.ts";
import { capital, cardName, t, theCard } from "../site/text.ts";

export function slotName(slot: Slot): string {
  if (isFoundation(slot)) return t("slot.foundation", { suit: t(`card.suit.${suitOf(slot)}`) });
  return isPile(slot) ? t("slot.pile", { number: slot }) : t(`slot.${slot}`);
}

/** "pile 1, pile 2 or pile 3". Intl.ListFormat would stall the first tap that needs it. */
export function eitherSlot(slots: Slot[]): string {
  const names = slots.map(slotName);
  const [others, last = ""] = [names.slice(0, -1).join(", "), names.at(-1)];
  return others ? t("speech.either", { others, last }) : last;
}

/** The top card comes first, so that a listener can move on as soon as they have heard it. */
export function readSlot(position: Position, slot: Slot): string {
  const cards = position.cardsIn(slot);
  const visible = position.visibleIn(slot).slice(isFoundation(slot) ? -1 : 0);
  const parts = visible.map(cardName).reverse();
  const unseen = cards.length - visible.length;
  if (unseen && !isFoundation(slot)) {
    parts.push(t(slot === "waste" ? "speech.more" : "speech.face-down", { count: unseen }));
  }
  return `${capital(slotName(slot))}: ${parts.join(", ") || t("speech.empty")}`;
}

/** A move as the eye finds it: by the card that it goes on. */
export function moveText(position: Position, move: Move): string {
  if (move === DRAW) return t(position.topOf("stock") ? "move.draw" : "move.turn-over");
  const [card, slot] = [theCard(cardMoved(move)), targetSlot(move)];
  if (isFoundation(slot)) return t("move.home", { card });
  const host = position.topOf(slot);
  const from = isFoundation(position.slotOf(cardMoved(move))) ? "down-" : "";
  return t(`move.${from}${host ? "onto" : "to-gap"}`, { card, host: host ? theCard(host) : "" });
}

/** A move as the ear finds it: by the number of the pile. */
export const spokenMove = (move: Move): string =>
  t("speech.move", { card: cardName(cardMoved(move)), place: slotName(targetSlot(move)) });

export function movePlayed(before: Position, move: Move, after: Position): string {
  if (move === DRAW) {
    return after.topOf("waste") ? `${readSlot(after, "waste")}.` : t("speech.turned-over");
  }
  const source = before.slotOf(cardMoved(move));
  const top = isFoundation(source) ? undefined : after.topOf(source);
  const left = top ? t("speech.uncovers", { card: theCard(top) }) : "";
  return `${capital(spokenMove(move))}. ${left}`.trim();
}

export function whereIs(position: Position, rank: string, suits = SUITS): string {
  const found = [...suits].map((suit) => rank + suit).filter((card) => position.isVisible(card));
  const places = found.map((card) => {
    const slot = position.slotOf(card);
    const count = isFoundation(slot) ? 0 : position.runFrom(card).length - 1;
    const depth = count ? `, ${t("speech.under", { count })}` : "";
    return `${capital(cardName(card))}: ${slotName(slot)}${depth}.`;
  });
  const count = suits.length - found.length;
  return [...places, ...(count ? [t("speech.unseen", { count })] : [])].join(" ");
}

export function whatCanMove(position: Position): string {
  const moves = engine.moves(position);
  const options = [...new Set(moves.map(cardMoved))].map((card) => {
    if (!card) return capital(moveText(position, DRAW));
    const places = moves.filter((move) => cardMoved(move) === card).map(targetSlot);
    return capital(t("speech.move", { card: cardName(card), place: eitherSlot(places) }));
  });
  return options.length ? `${options.join(". ")}.` : t("table.no-moves");
}

export const readFoundations = (position: Position): string =>
  [...SUITS].map((suit) => `${readSlot(position, FOUNDATION + suit)}.`).join(" ");
