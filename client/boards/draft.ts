/** A board being tapped in, one card at a time. It may be incomplete; the reader judges its text. */
import { cardOf, RANKS, rankOf, SUITS, suitOf } from "../engine/notation.ts";
import { isFoundation, type Position } from "../engine/position.ts";
import type { Card, Game, Slot } from "../engine/types.ts";

/** The slot for all four foundations. It lists the top card of each. */
export const HOME: Slot = "F";

export class Draft {
  /** Bottom card first; the stock in drawing order. */
  readonly slots = new Map<Slot, Card[]>();
  readonly faceDown = new Set<Card>();
  readonly #game: Game;

  constructor(game: Game, position?: Position) {
    this.#game = game;
    const piles = Array.from({ length: game.piles }, (_, index) => String(index + 1));
    for (const slot of [...piles, ...(game.draw ? ["stock", "waste"] : []), HOME]) {
      this.slots.set(slot, [...(position?.cardsIn(slot) ?? [])]);
    }
    this.cardsIn("stock").reverse();
    for (const [slot, cards] of position?.slots ?? []) {
      if (isFoundation(slot)) this.cardsIn(HOME).push(...cards.slice(-1));
      else if (slot !== "stock") {
        for (const card of cards) if (position?.faceDown.has(card)) this.faceDown.add(card);
      }
    }
  }

  cardsIn(slot: Slot): Card[] {
    return this.slots.get(slot) ?? [];
  }

  /** Every card that has a place, those under a foundation's top card too. */
  get used(): Set<Card> {
    const under = this.cardsIn(HOME).flatMap((top) =>
      Array.from({ length: rankOf(top) }, (_, depth) => cardOf(depth + 1, suitOf(top))),
    );
    return new Set([...[...this.slots.values()].flat(), ...under]);
  }

  add(slot: Slot, card: Card, isFaceDown: boolean): void {
    const kept = this.cardsIn(slot).filter(
      (other) => slot !== HOME || suitOf(other) !== suitOf(card),
    );
    this.slots.set(slot, [...kept, card]);
    if (isFaceDown && Number(slot)) this.faceDown.add(card);
    else this.faceDown.delete(card);
  }

  get text(): string {
    const heights = [...SUITS].map((suit) => {
      const top = this.cardsIn(HOME).find((card) => suitOf(card) === suit);
      return `${suit}-${top ? RANKS[rankOf(top) - 1] : 0}`;
    });
    const line = (label: string, slot: Slot): string[] => [
      `${label}:`,
      ...this.cardsIn(slot).map((card) => (this.faceDown.has(card) ? `<${card}>` : card)),
    ];
    const lines = [
      ["Foundations:", ...heights],
      ...(this.#game.draw ? [line("Talon", "stock"), line("Waste", "waste")] : []),
      ...[...this.slots.keys()].filter(Number).map((slot) => line("", slot)),
    ];
    return lines.map((words) => `${words.join(" ")}\n`).join("");
  }
}
