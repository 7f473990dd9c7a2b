/** Cards and moves, as text and as the engine's codes: see engine/rules.h. */
import type { Card, Move } from "./types.ts";

export const RANKS = "A23456789TJQK";
export const SUITS = "HCDS";
export const DRAW: Move = "D";
export const FOUNDATION = "F";
/** In a board, a card that the player has not seen. */
export const UNKNOWN = "??";
export const DECK: Card[] = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

const HOME_CODE = 13;
const DRAW_CODE = 14;
const MOVE = /^(D|[A2-9TJQK][HCDS]-(F|[1-9]|1[0-3]))$/;

export const rankOf = (card: Card): number => RANKS.indexOf(card.charAt(0)) + 1;
export const suitOf = (card: Card): string => card.charAt(1);
export const cardOf = (rank: number, suit: string): Card => RANKS.charAt(rank - 1) + suit;
export const cardCode = (card: Card): number =>
  (rankOf(card) - 1) * 4 + SUITS.indexOf(suitOf(card));
export const cardFromCode = (code: number): Card => DECK[code] as Card;

export const isMove = (text: string): boolean => MOVE.test(text);
/** The card that a move moves; empty for a draw. */
export const cardMoved = (move: Move): Card => (move === DRAW ? "" : move.slice(0, 2));
/** A pile's number or `F`; empty for a draw. */
export const targetOf = (move: Move): string => move.slice(3);

/** A line of moves as saves and links write it. */
export const joinMoves = (moves: readonly Move[]): string => moves.join(".");
export const splitMoves = (text: string): Move[] => text.split(/[.,\s]+/).filter(Boolean);

/** Without splitting, since statistics count the moves of thousands of saves. */
export function countMoves(joined: string): number {
  let count = joined ? 1 : 0;
  for (let at = joined.indexOf("."); at >= 0; at = joined.indexOf(".", at + 1)) count++;
  return count;
}

export function moveCode(move: Move): number {
  if (move === DRAW) return DRAW_CODE;
  const target = targetOf(move);
  return cardCode(move) * 16 + (target === FOUNDATION ? HOME_CODE : Number(target) - 1);
}

export function moveFromCode(code: number): Move {
  const target = code % 16;
  if (target === DRAW_CODE) return DRAW;
  return `${cardFromCode(code >> 4)}-${target === HOME_CODE ? FOUNDATION : target + 1}`;
}
