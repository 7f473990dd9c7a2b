// What a layout makes of a text: the same rows, whatever the layout was.
// The twin of docena.boards.sheet.
import type { Problem } from "../engine/types.ts";
import { type Kind, newRow, type Row } from "./rows.ts";

export interface Sheet {
  layout: string;
  /** Piles in order and bottom card first, the stock in drawing order, the waste top card last. */
  rows: Row[];
  /** Why the layout could not place every card. */
  faults: Problem[];
  /** Whether a card with no mark is face up even in what looks like an opening. */
  literal?: boolean;
  /** The text that passed for a title. Only its writer can know that it is one. */
  unused?: string;
}

export function problem(code: string, details: Problem["details"] = {}): Problem {
  return { code, details };
}

export function ofKind(rows: Row[], ...kinds: Kind[]): Row[] {
  return rows.filter((row) => kinds.includes(row.kind));
}

export function apartFrom(rows: Row[], ...kinds: Kind[]): Row[] {
  return rows.filter((row) => !kinds.includes(row.kind));
}

export function holdsCards(row: Row): boolean {
  return row.cards.length > 0 && row.kind !== "prose";
}

export function hasMark(rows: Row[], mark: RegExp): boolean {
  return rows.some((row) => mark.test(row.text));
}

/** With the cards of one kind in the opposite order. */
export function turnedOver(rows: Row[], kind: Kind): Row[] {
  const turned = ofKind(rows, kind).map((row) => ({ ...row, cards: [...row.cards].reverse() }));
  return [...apartFrom(rows, kind), ...turned.reverse()];
}

/** A line outside the layout may be a title, but its cards must not pass unnoticed. */
export function leftOver(row: Row): Row[] {
  return holdsCards(row) ? [{ ...row, kind: "loose", strays: [] }] : [];
}

export function emptyPiles(count: number, line = 0): Row[] {
  return Array.from({ length: count }, () => newRow(line, "pile"));
}

export function byNumber(one: Row, other: Row): number {
  return (one.number ?? 0) - (other.number ?? 0);
}
