/** What a player of Klondike has seen. */
import { DRAW } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Card, Move } from "../engine/types.ts";

/** The cards of the stock that have not been in the waste. */
export function unseenAfter(history: readonly Position[]): Card[] {
  const seen = new Set(history.flatMap((position) => position.cardsIn("waste")));
  return (history.at(-1) as Position).cardsIn("stock").filter((card) => !seen.has(card));
}

/** How many cards here are face down in the piles, or are still among the `unseen`. */
export function countUnknown(position: Position, unseen: Card[]): number {
  const stock = position.cardsIn("stock");
  return position.faceDown.size - stock.filter((card) => !unseen.includes(card)).length;
}

/** How many draws the moves begin with. */
export const drawsFirst = (moves: readonly Move[]): number =>
  [...moves, ""].findIndex((move) => move !== DRAW);

/** How many moves lead to the first new card. If none shows one, all of them. */
export function movesToNewCard(positions: readonly Position[], unseen: Card[]): number {
  const unknown = positions.map((position) => countUnknown(position, unseen));
  const step = unknown.findIndex((count) => count < (unknown[0] as number));
  return step < 0 ? positions.length - 1 : step;
}
