/** Understands a typed move or question. The words come from the `words` catalogue. */
import { FOUNDATION, isMove, RANKS, SUITS } from "../engine/notation.ts";
import type { Card, Slot } from "../engine/types.ts";

export type Command =
  /** A card, or the card of a slot, to `to`; without `to`, as if it were tapped. */
  | { kind: "move"; from: { card: Card } | { slot: Slot }; to?: Slot }
  | { kind: "read"; slot: Slot }
  | { kind: "where"; rank: string; suit?: string }
  | { kind: "draw" | "options" | "table" };

/** The words, without accents and separated by spaces, for one key of the catalogue. */
type Words = (key: string) => string;

export function understand(typed: string, piles: number, words: Words): Command | undefined {
  // The notation of links and the command line means the same in every language.
  if (typed.includes("-") && isMove(typed.trim())) {
    const [card = "", to] = typed.trim().split("-");
    return { kind: "move", from: { card }, to };
  }
  const tokens =
    typed
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/g) ?? [];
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

  // "a" is an ace at the front, and later on it is Spanish for "to".
  const content = tokens.filter((token) => !means("filler", token) && !means("where", token));
  const slotsIn = (rest: string[]): Slot[] => rest.flatMap((token) => slotOf(token) ?? []);
  const [card, rest = []] = cardIn(content) ?? [];
  if (says("where")) {
    const rank = card?.[0] ?? content.map(rankOf).find(Boolean);
    return rank ? { kind: "where", rank, suit: card?.[1] } : undefined;
  }
  if (card) {
    const [to] = slotsIn(rest);
    return rest.length && !to ? undefined : { kind: "move", from: { card }, to };
  }
  if (says("options")) return { kind: "options" };
  if (says("table")) return { kind: "table" };
  if (says("draw")) return { kind: "draw" };
  const [from, to] = slotsIn(content);
  if (!from) return undefined;
  const isQuestion = says("read") || (!to && (says("pile") || from === FOUNDATION));
  if (isQuestion) return { kind: "read", slot: from };
  const isPlain = content.every((token) => slotOf(token) || means("pile", token) || token === "a");
  return isPlain ? { kind: "move", from: { slot: from }, to } : undefined;
}
