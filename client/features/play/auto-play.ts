import { engine } from "../../engine/loaded.ts";
import { cardMoved } from "../../engine/notation.ts";
import { isFoundation, type Position } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";

/** The safe moves home that follow `move`. The cards `held`, and one just taken back, stay. */
export function movesThatFollow(before: Position, move: Move, held: Card[]): Move[] {
  const card = cardMoved(move);
  const staying = isFoundation(before.slotOf(card)) ? [...held, card] : held;
  const moves: Move[] = [];
  for (let position = engine.play(before, move); ; ) {
    const next = engine.safeMoves(position).find((safe) => !staying.includes(cardMoved(safe)));
    if (!next) return moves;
    moves.push(next);
    position = engine.play(position, next);
  }
}
