/** Understands a typed move or question. The words come from the `words` catalogue. */
import { FOUNDATION, isMove, RANKS, SUITS } from "../engine/notation.ts";
import type { Card, Slot } from "../engine/types.ts";
import { plainLetters } from "../lib/plain-letters.ts";

/** A slot, the pile that has this card on top, or any empty pile. */
export type Target = { slot: Slot } | { host: Card } | "gap";

/** A card, the card of a slot, or the one card of a rank that fits. */
export type Source = { card: Card } | { slot: Slot } | { rank: string };

const COMMANDS = ["undo", "redo", "hint", "finish"] as const;

export type Request =
  /** Without `to`, as if the card were tapped. */
  | { kind: "move"; from: Source; to?: Target }
  | { kind: "read"; slot: Slot }
  | { kind: "where"; rank: string; suit?: string }
  | { kind: "command"; command: (typeof COMMANDS)[number] }
  | { kind: "draw" | "options" | "table" };

/** The words, without accents and separated by spaces, for one key of the catalogue. */
type Words = (key: string) => string;

export function understand(typed: string, piles: number, words: Words): Request | undefined {
  // The notation of links and the command line means the same in every language.
  if (typed.includes("-") && isMove(typed.trim())) {
    const [card = "", slot = ""] = typed.trim().split("-");
    return { kind: "move", from: { card }, to: { slot } };
  }
  const tokens = plainLetters(typed).match(/[\p{L}\d]+/gu) ?? [];
  const means = (key: string, token = ""): boolean => words(key).split(" ").includes(token);
  const says = (key: string): boolean => tokens.some((token) => means(key, token));
  const rankOf = (token?: string): string | undefined =>
    [...RANKS].find((rank) => means(`rank.${rank}`, token));
  const suitOf = (token?: string): string | undefined =>
    [...SUITS].find((suit) => means(`suit.${suit}`, token));
  const slotOf = (token = ""): Slot | undefined => {
    if (Number(token) >= 1 && Number(token) <= piles) return String(Number(token));
    if (means("foundation", token)) return FOUNDATION;
    return ["waste", "stock"].find((slot) => means(slot, token));
  };

  /** A card at the front, as `7h`, `7 h` or `seven of hearts`, and the words after it. */
  const cardIn = ([first = "", ...rest]: string[]): [Card, string[]] | undefined => {
    const [joinedRank, joinedSuit] = [rankOf(first.slice(0, -1)), suitOf(first.slice(-1))];
    if (joinedRank && joinedSuit && !rankOf(first)) return [joinedRank + joinedSuit, rest];
    const [rank, suit] = [rankOf(first), suitOf(rest[0])];
    return rank && suit ? [rank + suit, rest.slice(1)] : undefined;
  };

  // Unlike a filler, such a word may also be a rank.
  const unlinked = (rest: string[]): string[] => rest.filter((token) => !means("linking", token));

  /** Every word must belong to the target: a move is never made on half a sentence. */
  const targetIn = (rest: string[]): Target | undefined => {
    const [host, more] = cardIn(rest) ?? cardIn(unlinked(rest)) ?? [];
    if (host) return more?.length ? undefined : { host };
    const named = unlinked(rest).filter((token) => !means("pile", token));
    if (named.length === 1 && means("gap", named[0])) return "gap";
    const isHome = named.some((token) => slotOf(token) === FOUNDATION);
    const [only, ...others] = isHome ? named.filter((token) => !suitOf(token)) : named;
    const slot = others.length ? undefined : slotOf(only);
    return slot === FOUNDATION || (slot && Number(slot)) ? { slot } : undefined;
  };

  const moveOf = (from: Source, rest: string[]): Request | undefined => {
    const to = says("raise") && !rest.length ? { slot: FOUNDATION } : targetIn(rest);
    return rest.length && !to ? undefined : { kind: "move", from, to };
  };

  const content = tokens.filter(
    (token) => !["filler", "onto", "where", "raise"].some((key) => means(key, token)),
  );
  const [card, rest = []] = cardIn(content) ?? [];
  if (says("where")) {
    const rank = card?.[0] ?? content.map(rankOf).find(Boolean);
    return rank ? { kind: "where", rank, suit: card?.[1] } : undefined;
  }
  if (card) return moveOf({ card }, rest);
  const command = COMMANDS.find((name) => says(name));
  if (command) return { kind: "command", command };
  // A number alone is a pile, unless it is to be raised.
  const [word = "", ...more] = content;
  const isRank = says("raise") || (word.length > 1 && !Number(word));
  const rank = isRank ? rankOf(word) : undefined;
  if (rank) return moveOf({ rank }, more);
  if (says("options")) return { kind: "options" };
  if (says("table")) return { kind: "table" };
  if (says("draw")) return { kind: "draw" };
  const at = content.findIndex((token) => slotOf(token));
  const [slot, after] = [slotOf(content[at]), content.slice(at + 1)];
  if (!slot) return undefined;
  if (says("read") || (!after.length && (says("pile") || slot === FOUNDATION))) {
    return { kind: "read", slot };
  }
  // "The 7 onto the 8" may well mean two cards, not two piles.
  const isAmbiguous = says("onto") && Number(slot) && !says("pile");
  const isPlain = content.slice(0, at).every((token) => means("pile", token));
  return isPlain && !isAmbiguous ? moveOf({ slot }, after) : undefined;
}
