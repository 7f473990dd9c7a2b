// sigoden/klondike's `Tableau3: 5♥Q♣|T♣`. Its `Stock:` has the top card last.
// The twin of docena.boards.layouts.sigoden.
import { PATTERNS, type Shape } from "../notation.ts";
import { type Row, readRow } from "../rows.ts";
import {
  emptyPiles,
  hasMark,
  leftOver,
  ofKind,
  problem,
  type Sheet,
  turnedOver,
} from "../sheet.ts";
import { faceDown } from "../spelling.ts";

export function readLabelled(rows: Row[], game: Shape): Sheet | undefined {
  if (!hasMarks(rows)) return;
  const used: Row[] = [];
  const piles = emptyPiles(game.piles); // since it leaves an empty pile out
  for (const row of rows) {
    const { line, kind, cards, strays, number, text } = row;
    if (kind === "pile" && number) {
      const bar = text.indexOf("|");
      const hidden = bar < 0 ? 0 : readRow(line, text.slice(0, bar)).cards.length;
      const pile = { ...row, cards: [...faceDown(cards.slice(0, hidden)), ...cards.slice(hidden)] };
      if (number <= game.piles && !piles[number - 1]?.line) piles[number - 1] = pile;
      else if (cards.length || strays.length) piles.push(pile);
    } else if (["foundations", "stock", "waste", "cells"].includes(kind)) used.push(row);
    else used.push(...leftOver(row));
  }
  // Under any other heading, such as Talon, a stock is in drawing order.
  const stock = ofKind(used, "stock").find(({ text }) => PATTERNS.stockLine.test(text));
  if (!stock) return { layout: "labelled", rows: [...used, ...piles], faults: [] };
  // The program never writes "Tableau 1" with a space, and a person may mean either order.
  const byHand = piles.some(({ cards, text }) => cards.length && !PATTERNS.labelledPile.test(text));
  const faults =
    byHand && stock.cards.length > 1 ? [problem("stock-direction", { line: stock.line })] : [];
  return { layout: "labelled", rows: [...turnedOver(used, "stock"), ...piles], faults };
}

function hasMarks(rows: Row[]): boolean {
  const piles = ofKind(rows, "pile");
  if (piles.some((row) => row.text.split("|").length > 2)) return false; // Bars between cards.
  if (hasMark(rows, PATTERNS.labelledMark)) return true;
  return !piles.some((row) => row.cards.length) && hasMark(rows, PATTERNS.labelledFoundation);
}
