// MinimalKlondike's deal in digits, and its diagram with `+` before each face-up card.
// The twin of docena.boards.layouts.minimal_klondike.
import { EVERY, PATTERNS } from "../notation.ts";
import { newRow, type Row, readAs } from "../rows.ts";
import { emptyPiles, holdsCards, leftOver, problem, type Sheet, turnedOver } from "../sheet.ts";
import { faceDown } from "../spelling.ts";
import { cellsOf } from "./grid.ts";

const PILES = 7;
const DIGITS = 3 * 52;
const PLACES = [...Array(PILES).keys()];
const DEALT_TO = PLACES.flatMap((first) => PLACES.slice(first));

/** Two digits for the rank and one for the suit, dealt across the piles and then the stock. */
export function readDigits(rows: Row[]): Sheet | undefined {
  const used: Row[] = [];
  let [digits, line] = ["", 0];
  for (const row of rows) {
    const runs: string[] = row.text.match(EVERY.digitRun) ?? [];
    if (PATTERNS.digitsMark.test(row.text)) {
      line ||= row.line;
      digits += runs.filter((run) => PATTERNS.digitsMark.test(run)).join("");
    } else if (line && digits.length < DIGITS && PATTERNS.digitsOnly.test(row.text)) {
      digits += runs.join(""); // the short end of a wrapped line
    } else used.push(...leftOver(row));
  }
  if (digits.length < DIGITS / 2) return;
  if (digits.length % DIGITS) {
    const faults = [problem("digit-count", { line, found: digits.length })];
    return { layout: "digits", rows: used, faults };
  }
  const [piles, stock] = [emptyPiles(PILES), newRow(line, "stock")];
  for (const [at, text] of (digits.match(/.../g) ?? []).entries()) {
    const [rank, suit] = [Number(text.slice(0, 2)), "CDHS"[Number(text[2]) - 1]];
    const holder = piles[DEALT_TO[at] ?? PILES] ?? stock;
    if (suit && rank >= 1 && rank <= 13)
      holder.cards.push({ rank, suit, text, line, faceDown: false });
    else stock.strays.push(text);
  }
  const sheet = { layout: "digits", rows: [...used, stock, ...piles], faults: [] };
  const diagram = readDiagram(rows); // The program prints a deal both ways.
  return diagram && dealt(diagram) === dealt(sheet) ? diagram : sheet;
}

function dealt({ rows }: Sheet): string {
  const cards = rows.flatMap((row) => (row.kind === "loose" ? [] : row.cards));
  return cards.map(({ rank, suit }) => rank + suit).join();
}

/**
 * Over the letters F to L, the waste's top card and the foundations; under them, the piles.
 * After a blank line come the stock in drawing order, and with `+` the waste from the top down.
 */
export function readDiagram(rows: Row[]): Sheet | undefined {
  const top = rows.findIndex((row) => PATTERNS.diagramMark.test(row.text));
  if (top < 0) return;
  const cells = (row?: Row) => cellsOf(row?.text ?? "", EVERY.diagramCard);
  const ends = cells(rows[top]).map((letter) => letter.end);
  const used = rows.slice(0, Math.max(top - 1, 0)).flatMap(leftOver);
  const piles = emptyPiles(PILES);
  let unaligned = 0;
  const above = rows[top - 1];
  if (above?.cards.length) {
    for (const { text, end } of cells(above)) {
      used.push(readAs(end <= (ends[0] ?? 0) ? "waste" : "foundations", above.line, text));
      if (!ends.includes(end)) unaligned = above.line;
    }
  }
  const below = rows.slice(top + 1);
  const blank = below.findIndex((row) => row.kind === "blank");
  const height = blank < 0 ? below.length : blank;
  for (const [depth, row] of below.slice(0, height).entries()) {
    for (const { text, end } of cells(row)) {
      const card = readAs("loose", row.line, text.replace("+", ""));
      const pile = piles[ends.indexOf(end)];
      if (card.strays.length || !card.cards.length) used.push(card);
      else if (pile?.cards.length === depth) {
        pile.cards = pile.cards.concat(text[0] === "+" ? card.cards : faceDown(card.cards));
      } else unaligned ||= row.line;
    }
  }
  for (const row of below.slice(height)) {
    const waste = readAs("waste", row.line, row.text.replaceAll("+", " "));
    const marks = row.text.split("+").length - 1;
    if (marks && waste.cards.length) {
      used.push(waste);
      // A line of the piles, after a stray blank.
      if (marks < waste.cards.length) unaligned ||= row.line;
    } else if (holdsCards(row)) used.push(readAs("stock", row.line, row.text));
  }
  const faults = unaligned ? [problem("unaligned", { line: unaligned })] : [];
  return {
    layout: "diagram",
    rows: [...turnedOver(used, "waste"), ...piles],
    faults,
    literal: true,
  };
}
