/** A hint in words. */
import { moveText } from "../../a11y/speech.ts";
import type { Reason } from "../../coach/reasons.ts";
import { DRAW } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { capital, t, theCard } from "../../site/text.ts";

const named = (card?: Card): string => (card ? theCard(card) : t("reason.unseen-card"));

export function reasonText({ kind, card, guest, count = 0, safety }: Reason): string {
  const gain = kind && t(`reason.${kind}`, { card: named(card), guest: named(guest), count });
  return [safety && t(`safety.${safety}`), gain].filter(Boolean).join(" ");
}

/** The goal is named first, unless the reason names it. */
export function hintText(position: Position, move: Move, reason: Reason, goal?: Card): string {
  // A run of draws is told as one.
  if (move === DRAW && reason.count) {
    return reasonText(reason) + (reason.turnsOver ? ` ${t("hint.turns-over")}` : "");
  }
  const text = `${capital(moveText(position, move))}. ${reasonText(reason)}`;
  return goal && goal !== reason.card
    ? `${t("hint.still", { card: theCard(goal) })} ${text}`
    : text;
}
