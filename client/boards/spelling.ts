// How people spell cards. The twin of docena.boards.spelling.
import { EVERY, PATTERNS, VOCABULARY } from "./notation.ts";

export const RANKS = "A23456789TJQK";
export const SYMBOLS = "♥♣♦♠";

const RANK_NAMED = new Map(
  VOCABULARY.ranks.flatMap((words, index) =>
    [...words.split(" "), `${index + 1}`, RANKS.charAt(index)].map((word) => [word, index + 1]),
  ) as [string, number][],
);
const SUIT_NAMED = new Map(
  [...VOCABULARY.suits, ...VOCABULARY.alphabets.join("")].flatMap((words) =>
    words.split(" ").map((word) => [word, words.charAt(0)] as const),
  ),
);

/** A card whose suit is still a letter or a symbol: only the whole board says what C means. */
export interface Spelled {
  rank: number;
  /** Empty for `??`, a card that the player has not seen. */
  suit: string;
  text: string;
  line: number;
  faceDown: boolean;
}

export interface Words {
  cards: Spelled[];
  /** The words that are not cards. */
  strays: string[];
}

type Found = [cards: { rank: number; suit: string }[], wordsUsed: number];

/** A few characters at a time, because sorting a run of combining marks is quadratic. */
export function normalise(form: "NFKC" | "NFD", text: string): string {
  return text.replace(EVERY.foreignRun, (run) => run.normalize(form));
}

/** Upper case, without accents. */
export function fold(word: string): string {
  return normalise("NFD", word).replace(EVERY.accent, "").toUpperCase();
}

/** Short enough to quote in a message. */
export function clip(text: string): string {
  return [...text].slice(0, 20).join("");
}

export function wordsOf(text: string): string[] {
  return text.match(EVERY.word) ?? [];
}

export const isUnknown = ({ suit }: { suit: string }): boolean => !suit;

export function faceDown(cards: Spelled[]): Spelled[] {
  return cards.map((card) => ({ ...card, faceDown: true }));
}

export function readCards(words: string[], line: number, foundations = false): Words {
  const folded = words.map(fold);
  const read: Words = { cards: [], strays: [] };
  let inBrackets = false;
  for (let at = 0; at < words.length; ) {
    const word = folded[at];
    const next = folded.slice(at, at + 3);
    const [found, used] = (foundations && foundationAt(next)) || cardsAt(next);
    const text = clip(words.slice(at, at + used).join(" "));
    for (const card of found)
      read.cards.push({ ...card, text, line, faceDown: inBrackets || isUnknown(card) });
    if (word === "<" || word === ">") inBrackets = word === "<";
    else if (!found.length && word !== ":") read.strays.push(words[at] ?? "");
    at += used;
  }
  // Among words, a question mark is only that.
  if (read.cards.length <= read.strays.length && read.cards.every(isUnknown)) read.cards = [];
  return read;
}

function named(rank = "", suit = "") {
  return { rank: RANK_NAMED.get(rank) ?? 0, suit: SUIT_NAMED.get(suit) ?? "" };
}

/** `H-7` or `H-0`, whose hyphen has already split it in two. */
function foundationAt(words: string[]): Found | undefined {
  const used = words[1] === ":" ? 3 : 2;
  const top = named(words[used - 1], words[0]);
  return top.suit && (top.rank || words[used - 1] === "0") ? [[top], used] : undefined;
}

/** `seven of hearts`, `7 ♥`, `7H`, `♥7`, `??`, or several with no space between them. */
function cardsAt(words: string[]): Found {
  const used = PATTERNS.joiningWord.test(words[1] ?? "") ? 3 : 2;
  const card = named(words[0], words[used - 1]);
  if (card.rank && card.suit) return [[card], used];
  const word = words[0] ?? "";
  if (PATTERNS.unknownCard.test(word)) return [[named()], 1];
  if (!word.replace(EVERY.rankFirst, "")) {
    return [[...word.matchAll(EVERY.rankFirst)].map(([, rank, suit]) => named(rank, suit)), 1];
  }
  if (word.replace(EVERY.suitFirst, "")) return [[], 1];
  return [[...word.matchAll(EVERY.suitFirst)].map(([, suit, rank]) => named(rank, suit)), 1];
}
