import {
  cardCode,
  cardFromCode,
  cardOf,
  DECK,
  FOUNDATION,
  RANKS,
  SUITS,
  suitOf,
  targetOf,
} from "./notation.ts";
import type { Card, Game, Move, Slot } from "./types.ts";

export const PACKED_SIZE = 72;
const FACE_DOWN_BIT = 64;

export const foundationSlot = (card: Card): Slot => FOUNDATION + suitOf(card);
export const isFoundation = (slot: Slot): boolean => slot.startsWith(FOUNDATION);
export const isPile = (slot: Slot): boolean => Number(slot) > 0;

export function targetSlot(move: Move): Slot {
  const target = targetOf(move);
  return target === FOUNDATION ? foundationSlot(move) : target || "stock";
}

/** Where the cards lie, read from the engine's bytes: see engine/packing.h. */
export class Position {
  readonly game: Game;
  readonly bytes: Uint8Array;
  /** Equal for equal positions. */
  readonly key: string;
  /** The cards in each slot, bottom first. The stock's top card is the next one drawn. */
  readonly slots = new Map<Slot, readonly Card[]>();
  readonly faceDown = new Set<Card>();

  constructor(game: Game, bytes: Uint8Array) {
    this.game = game;
    this.bytes = bytes;
    this.key = String.fromCharCode(...bytes);
    let at = 1 + SUITS.length;
    const readPile = (): Card[] => {
      const size = bytes[at++] ?? 0;
      at += size;
      return Array.from(bytes.subarray(at - size, at), (code) => {
        const card = cardFromCode(code & ~FACE_DOWN_BIT);
        if (code & FACE_DOWN_BIT) this.faceDown.add(card);
        return card;
      });
    };
    for (let pile = 1; pile <= game.piles; pile++) this.slots.set(String(pile), readPile());
    if (game.draw) {
      this.slots.set("stock", readPile().reverse()).set("waste", readPile());
      for (const card of this.cardsIn("stock")) this.faceDown.add(card);
    }
    [...SUITS].forEach((suit, index) => {
      const length = bytes[1 + index] ?? 0;
      const cards = Array.from({ length }, (_, depth) => cardOf(depth + 1, suit));
      this.slots.set(FOUNDATION + suit, cards);
    });
  }

  /** Reads a canonical board, which is what `readBoard` gives. */
  static fromBoard(game: Game, board: string): Position {
    const [foundations = [], ...rows] = board
      .trim()
      .split("\n")
      .map((line) => line.split(" ").slice(1));
    const piles = game.draw ? [...rows.slice(2), ...rows.slice(0, 2)] : rows;
    const code = (word: string): number =>
      word.startsWith("<") ? cardCode(word.slice(1)) | FACE_DOWN_BIT : cardCode(word);
    const bytes = new Uint8Array(PACKED_SIZE);
    bytes.set([
      game.code,
      ...foundations.map((word) => RANKS.indexOf(word.charAt(2)) + 1),
      ...piles.flatMap((words) => [words.length, ...words.map(code)]),
    ]);
    return new Position(game, bytes);
  }

  /** The canonical board. */
  get board(): string {
    const word = (card: Card): string => (this.faceDown.has(card) ? `<${card}>` : card);
    const heights = [...SUITS].map((suit) => `${suit}-${this.topOf(FOUNDATION + suit)?.[0] ?? 0}`);
    const stock = [
      ["Talon:", ...[...this.cardsIn("stock")].reverse()],
      ["Waste:", ...this.cardsIn("waste")],
    ];
    const piles = [...this.slots]
      .filter(([slot]) => isPile(slot))
      .map(([, cards]) => [":", ...cards.map(word)]);
    const lines = [["Foundations:", ...heights], ...(this.game.draw ? stock : []), ...piles];
    return lines.map((words) => `${words.join(" ")}\n`).join("");
  }

  /** How many cards are not home. A win takes at least as many moves. */
  get cardsOut(): number {
    return [...SUITS].reduce(
      (out, suit) => out - this.cardsIn(FOUNDATION + suit).length,
      DECK.length,
    );
  }

  get isWon(): boolean {
    return this.bytes.subarray(1, 1 + SUITS.length).every((height) => height === RANKS.length);
  }

  cardsIn(slot: Slot): readonly Card[] {
    return this.slots.get(slot) ?? [];
  }

  topOf(slot: Slot): Card | undefined {
    return this.cardsIn(slot).at(-1);
  }

  slotOf(card: Card): Slot {
    for (const [slot, cards] of this.slots) if (cards.includes(card)) return slot;
    return "stock";
  }

  /** Whether the card is home, or has nothing on it. */
  isFree(card: Card): boolean {
    const slot = this.slotOf(card);
    return isFoundation(slot) || this.topOf(slot) === card;
  }

  /** The card, and those that lie on it. */
  runFrom(card: Card): readonly Card[] {
    const cards = this.cardsIn(this.slotOf(card));
    return cards.slice(cards.indexOf(card));
  }

  /** The cards under this one, bottom first. */
  beneath(card: Card): readonly Card[] {
    const cards = this.cardsIn(this.slotOf(card));
    return cards.slice(0, cards.indexOf(card));
  }

  /** The cards of a slot that a player can see. Nothing may name the others. */
  visibleIn(slot: Slot): readonly Card[] {
    const cards = this.cardsIn(slot);
    if (slot === "waste") return cards.slice(-this.game.draw);
    return cards.filter((card) => !this.faceDown.has(card));
  }

  isVisible(card: Card): boolean {
    return this.visibleIn(this.slotOf(card)).includes(card);
  }
}
