/** A hint in words. It names at most three cards. */
import { moveText } from "../../a11y/speech.ts";
import type { Reason } from "../../coach/reasons.ts";
import { DRAW, RANKS } from "../../engine/notation.ts";
import { isPile, type Position, targetSlot } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { capital, t, theCard } from "../../site/text.ts";

/** Such as "a queen". */
function ranked(phrase: "a" | "another" | "each" | "no", number = 0): string {
  const rank = RANKS[number - 1];
  return rank ? t(`rank.${phrase}.${rank}`, { rank: t(`card.rank.${rank}`) }) : "";
}

/** It names one card. A guest's place goes by its rank, since it lies under the card that moves. */
export function reasonText(reason: Reason): string {
  const { kind, card, guest, guestRank = 0, count = 0, safety, lowerRank } = reason;
  const blanks = {
    card: card ? theCard(card) : t("reason.unseen-card"),
    guest: guest ? theCard(guest) : ranked("a", guestRank),
    host: ranked("a", guestRank + 1),
    another: ranked("another", guestRank + 1),
    each: ranked("each", lowerRank),
    none: ranked("no", lowerRank),
    count,
  };
  const keys = [
    safety && `safety.${safety}`,
    kind && `reason.${kind}`,
    reason.comesDown && "reason.comes-down",
    reason.turnsOver && "hint.turns-over",
  ];
  return keys.flatMap((key) => (key ? t(key, blanks) : [])).join(" ");
}

/** The goal is named first, if there is room and the reason does not name it. */
export function hintText(position: Position, move: Move, reason: Reason, goal?: Card): string {
  if (move === DRAW) return reasonText(reason);
  const text = `${capital(moveText(position, move))}. ${reasonText(reason)}`;
  const [target, named] = [targetSlot(move), reason.guest ?? reason.card];
  const isFull = named && isPile(target) && position.topOf(target);
  if (!goal || goal === named || isFull) return text;
  return `${t("hint.still", { card: theCard(goal) })} ${text}`;
}
