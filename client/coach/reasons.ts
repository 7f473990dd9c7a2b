/** Why a hinted move is right, worked out from what the winning line does with it later. */
import { cardMoved, DRAW, FOUNDATION, targetOf } from "../engine/notation.ts";
import { isPile, type Position } from "../engine/position.ts";
import type { Card, Move } from "../engine/types.ts";

export interface Reason {
  /** A key of the `reason` catalogue. */
  kind:
    | "goes-home"
    | "frees"
    | "digs"
    | "turns-up"
    | "makes-room"
    | "opens-pile"
    | "receives"
    | "draws"
    | "on-the-way";
  /** The card that gains. Left out when the player cannot see it. */
  card?: Card;
}

/** How many moves ahead a buried card's trip home still explains the digging. */
const HORIZON = 10;

/** The first later move that the line's first move makes possible. */
function firstUse(line: Move[], positions: Position[], beneath: readonly Card[]): Reason {
  const card = cardMoved(line[0] as Move);
  const source = (positions[0] as Position).slotOf(card);
  for (let step = 1; step < line.length; step++) {
    const [move, position] = [line[step] as Move, positions[step] as Position];
    const [mover, target] = [cardMoved(move), targetOf(move)];
    if (mover === beneath.at(-1)) return { kind: "frees", card: mover };
    if (!isPile(target)) continue;
    const host = position.topOf(target);
    if (host === card) return { kind: "receives", card: mover };
    if (target === source && host === beneath.at(-1) && mover !== card) {
      return { kind: host ? "makes-room" : "opens-pile", card: mover };
    }
  }
  return { kind: "on-the-way" };
}

function findReason(line: Move[], positions: Position[]): Reason {
  const [move, now] = [line[0] as Move, positions[0] as Position];
  if (move === DRAW) return { kind: "draws" };
  const card = cardMoved(move);
  const source = now.slotOf(card);
  const beneath = isPile(source) || source === "waste" ? now.beneath(card) : [];
  const uncovered = beneath.at(-1);
  if (uncovered && now.faceDown.has(uncovered)) return { kind: "turns-up" };
  const goal = line
    .slice(1, HORIZON)
    .find((later) => targetOf(later) === FOUNDATION && beneath.includes(cardMoved(later)));
  if (goal && cardMoved(goal) === uncovered) return { kind: "frees", card: uncovered };
  if (targetOf(move) === FOUNDATION) return { kind: "goes-home" };
  if (goal && isPile(source)) return { kind: "digs", card: cardMoved(goal) };
  return firstUse(line, positions, beneath);
}

/** `positions[i]` is the position before `line[i]`. */
export function explain(line: Move[], positions: Position[]): Reason {
  const { kind, card } = findReason(line, positions);
  return card && positions[0]?.isVisible(card) ? { kind, card } : { kind };
}
