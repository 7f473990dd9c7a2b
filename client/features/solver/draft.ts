/** A board being put together by hand. Each edit gives another draft, which is what undo keeps. */
import { cardOf, DECK, RANKS, rankOf, SUITS, suitOf, UNKNOWN } from "../../engine/notation.ts";
import { isPile } from "../../engine/position.ts";
import type { Card, Game, Slot } from "../../engine/types.ts";

/** The slot for all four foundations. It lists the top card of each. */
export const HOME: Slot = "F";

const DEALT_TO_STOCK = 24;

export interface Draft {
  /**
   * Bottom card first, but the stock in drawing order. It may hold slots that the chosen game
   * lacks, so that a change of game loses no named card. Unknown cards are `?1`, `?2` and so on.
   */
  slots: Record<Slot, Card[]>;
  /** The cards that the person has said are face down (true) or face up (false). */
  turned: Record<Card, boolean>;
  /** The next card goes after the first `at` cards of `slot`. The last of those is the chosen one. */
  cursor?: { slot: Slot; at: number };
}

export const EMPTY: Draft = { slots: {}, turned: {}, cursor: { slot: "1", at: 0 } };

export const cardsIn = (draft: Draft, slot: Slot): Card[] => draft.slots[slot] ?? [];

export const chosenCard = (draft: Draft): Card | undefined =>
  draft.cursor && cardsIn(draft, draft.cursor.slot)[draft.cursor.at - 1];

export const isUnknown = (card?: Card): boolean => card?.startsWith("?") ?? false;

const allCards = (draft: Draft): Card[] => Object.values(draft.slots).flat();

export const hasUnknown = (draft: Draft): boolean => allCards(draft).some(isUnknown);

export const isEmpty = (draft: Draft): boolean => !allCards(draft).length;

/** In the order in which they are filled. */
export function slotsOf(game: Game): Slot[] {
  const piles = Array.from({ length: game.piles }, (_, index) => String(index + 1));
  return [...piles, ...(game.draw ? ["stock", "waste"] : []), HOME];
}

const upTo = (top: Card): Card[] =>
  Array.from({ length: rankOf(top) }, (_, depth) => cardOf(depth + 1, suitOf(top)));

/** The slot of every card that has one in this game, those under a foundation's top card too. */
export function placesOf(draft: Draft, game: Game): Map<Card, Slot> {
  return new Map(
    slotsOf(game).flatMap((slot) => {
      const cards = slot === HOME ? cardsIn(draft, HOME).flatMap(upTo) : cardsIn(draft, slot);
      return cards.map((card) => [card, slot] as const);
    }),
  );
}

/** An unknown card that ends the stock stands for all the rest, so that nobody has to count them. */
export function restOfStock(draft: Draft, game: Game): number | undefined {
  const stock = cardsIn(draft, "stock");
  if (!game.draw || !isUnknown(stock.at(-1))) return undefined;
  const room = DEALT_TO_STOCK - stock.length - cardsIn(draft, "waste").length;
  return Math.max(0, 1 + Math.min(room, DECK.length - placesOf(draft, game).size));
}

/** How many cards are still to be placed. Too many unknown ones make it negative. */
export const cardsLeft = (draft: Draft, game: Game): number =>
  DECK.length - placesOf(draft, game).size - ((restOfStock(draft, game) ?? 1) - 1);

/** The places that have an unknown card on top, where it would be face up. */
export const toppedByUnknown = (draft: Draft, game: Game): Slot[] =>
  slotsOf(game).filter((slot) => slot !== "stock" && isUnknown(cardsIn(draft, slot).at(-1)));

/** A foundation that loses a card loses those above it too. */
function without(draft: Draft, card: Card): Draft {
  const lower = (top: Card): Card[] =>
    upTo(top).includes(card) ? upTo(card).slice(-2, -1) : [top];
  const entries = Object.entries(draft.slots).map(([slot, cards]) => [
    slot,
    slot === HOME ? cards.flatMap(lower) : cards.filter((other) => other !== card),
  ]);
  const { [card]: _, ...turned } = draft.turned;
  return { ...draft, slots: Object.fromEntries(entries), turned };
}

/** Cards that have been seen go before the rest of the stock. */
function endOf(draft: Draft, slot: Slot): number {
  const cards = cardsIn(draft, slot);
  return cards.length - Number(slot === "stock" && isUnknown(cards.at(-1)));
}

export const pointTo = (draft: Draft, slot: Slot, at = endOf(draft, slot)): Draft => ({
  ...draft,
  cursor: { slot, at },
});

const withCards = (draft: Draft, slot: Slot, cards: Card[], at: number): Draft =>
  pointTo({ ...draft, slots: { ...draft.slots, [slot]: cards } }, slot, at);

/** Puts a card at the cursor, taking it from wherever it was. The cursor never changes slot. */
export function place(draft: Draft, card: Card): Draft {
  if (!draft.cursor || chosenCard(draft) === card) return draft;
  const { slot, at } = draft.cursor;
  if (slot === HOME) {
    const rest = upTo(card).reduce(without, draft);
    const tops = [...cardsIn(rest, HOME), card];
    tops.sort((a, b) => SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)));
    return withCards(rest, HOME, tops, tops.indexOf(card) + 1);
  }
  const others = (cards: Card[]): Card[] => cards.filter((other) => other !== card);
  const cards = cardsIn(draft, slot);
  const [before, after] = [others(cards.slice(0, at)), others(cards.slice(at))];
  return withCards(without(draft, card), slot, [...before, card, ...after], before.length + 1);
}

export function placeUnknown(draft: Draft): Draft {
  const used = allCards(draft).filter(isUnknown);
  if (draft.cursor?.slot === HOME || used.length >= DECK.length) return draft;
  return place(draft, `?${Math.max(0, ...used.map((card) => Number(card.slice(1)))) + 1}`);
}

/** A pile as dealt shows one card, so the cursor goes on to the next that lacks its own. */
export function dealOn(draft: Draft, game: Game): Draft {
  const slot = draft.cursor?.slot ?? HOME;
  const cards = cardsIn(draft, slot);
  const isAsDealt = cards.length === Number(slot) && cards.slice(0, -1).every(isUnknown);
  const [next] = toppedByUnknown(draft, game);
  return isAsDealt && next ? pointTo(draft, next) : draft;
}

/** A Klondike deal that lacks only the face-up card of each pile. */
export function freshDeal(game: Game): Draft {
  const piles = Array.from({ length: game.piles }, (_, under) => `:${` ${UNKNOWN}`.repeat(under)}`);
  return pointTo(draftOf([`Talon: ${UNKNOWN}`, ...piles].join("\n")), "1");
}

/** Klondike begins as a fresh deal, and the other games have no unknown cards. */
export function forGame(draft: Draft, game: Game): Draft {
  if (game.draw) return isEmpty(draft) ? freshDeal(game) : draft;
  const unknown = allCards(draft).filter(isUnknown);
  return unknown.length ? pointTo(unknown.reduce(without, draft), "1") : draft;
}

export function remove(draft: Draft): Draft {
  const card = chosenCard(draft);
  if (!draft.cursor || !card) return draft;
  const { slot, at } = draft.cursor;
  const rest = without(draft, card);
  const isShorter = cardsIn(rest, slot).length < cardsIn(draft, slot).length;
  // With the bottom card gone, the cursor is where its replacement goes.
  return pointTo(rest, slot, isShorter ? at - 1 : at);
}

/** Moves the chosen card one place along its slot. */
export function shift(draft: Draft, by: -1 | 1): Draft {
  const card = chosenCard(draft);
  if (!draft.cursor || !card || draft.cursor.slot === HOME) return draft;
  const { slot, at } = draft.cursor;
  const cards = cardsIn(draft, slot).filter((other) => other !== card);
  const index = at - 1 + by;
  if (index < 0 || index > cards.length) return draft;
  cards.splice(index, 0, card);
  return withCards(draft, slot, cards, index + 1);
}

const isRed = (card: Card): boolean => "HD".includes(suitOf(card));

/** How many cards lie under the run on top, and so cannot be face up. */
function underRun(cards: Card[]): number {
  const breaksRun = (card: Card, depth: number): boolean => {
    const over = cards[depth + 1];
    if (isUnknown(card)) return true;
    return over !== undefined && (rankOf(card) !== rankOf(over) + 1 || isRed(card) === isRed(over));
  };
  return cards.findLastIndex(breaksRun) + 1;
}

/** How many of a pile's cards are face down. A run lies face up, unless the game is just dealt. */
export function faceDownIn(draft: Draft, game: Game, slot: Slot): number {
  const cards = cardsIn(draft, slot);
  if (!game.draw || !isPile(slot) || !cards.length) return 0;
  const isAsDealt =
    !hasUnknown(draft) &&
    slotsOf(game).every(
      (other) => !isPile(other) || cardsIn(draft, other).length === Number(other),
    );
  const isDown = (card: Card): boolean => draft.turned[card] ?? isAsDealt;
  return Math.max(underRun(cards), cards.slice(0, -1).findLastIndex(isDown) + 1);
}

/** Turns the chosen card over, with those that must turn with it. Only a run's lower cards can. */
export function turn(draft: Draft, game: Game): Draft {
  const { slot = HOME, at = 0 } = draft.cursor ?? {};
  const cards = cardsIn(draft, slot);
  if (!game.draw || !isPile(slot) || at <= underRun(cards) || at === cards.length) return draft;
  const down = at <= faceDownIn(draft, game, slot) ? at - 1 : at;
  const turned = Object.fromEntries(cards.map((card, depth) => [card, depth < down]));
  return { ...draft, turned: { ...draft.turned, ...turned } };
}

/** The draft in the canonical form of a board. */
export function boardOf(draft: Draft, game: Game): string {
  const heights = [...SUITS].map((suit) => {
    const top = cardsIn(draft, HOME).find((card) => suitOf(card) === suit);
    return `${suit}-${top ? top.charAt(0) : 0}`;
  });
  const line = (label: string, slot: Slot): string[] => {
    const down = faceDownIn(draft, game, slot);
    const names = cardsIn(draft, slot).map((card) => (isUnknown(card) ? UNKNOWN : card));
    const rest = slot === "stock" ? restOfStock(draft, game) : undefined;
    if (rest !== undefined) names.splice(-1, 1, ...Array(rest).fill(UNKNOWN));
    return [label, ...names.map((name, depth) => (depth < down ? `<${name}>` : name))];
  };
  const lines = [
    ["Foundations:", ...heights],
    ...(game.draw ? [line("Talon:", "stock"), line("Waste:", "waste")] : []),
    ...slotsOf(game)
      .filter(isPile)
      .map((slot) => line(":", slot)),
  ];
  return lines.map((words) => `${words.join(" ")}\n`).join("");
}

/** From text in the canonical form, whole or not. No place is chosen, so that none is guessed. */
export function draftOf(board: string): Draft {
  const draft: Draft = { slots: {}, turned: {} };
  const named: Record<string, Slot> = {
    "Foundations:": HOME,
    "Talon:": "stock",
    "Waste:": "waste",
  };
  let [piles, unknown] = [0, 0];
  const numbered = board
    .replace(/^(Talon:.*?)( \?\?)+$/m, "$1$2")
    .replaceAll(UNKNOWN, () => `?${++unknown}`);
  for (const line of numbered.trim().split("\n")) {
    const [label = "", ...words] = line.split(" ");
    const slot = named[label] ?? String(++piles);
    const tops = words.filter((word) => RANKS.includes(word.charAt(2)));
    draft.slots[slot] =
      slot === HOME
        ? tops.map((word) => word.charAt(2) + word.charAt(0))
        : words.map((word) => word.replace(/[<>]/g, ""));
    // Without a single bracket, the text has not said which cards are face down.
    for (const word of isPile(slot) && board.includes("<") ? words : []) {
      draft.turned[word.replace(/[<>]/g, "")] = word.startsWith("<");
    }
  }
  return draft;
}
