// A board typed as it lies: piles as columns with the top card lowest, in one block or more.
// The twin of docena.boards.layouts.columns.
import type { Problem } from "../../engine/types.ts";
import { EVERY, PATTERNS, type Shape } from "../notation.ts";
import { newRow, type Row } from "../rows.ts";
import { apartFrom, holdsCards, problem, type Sheet } from "../sheet.ts";
import { type Column, type Grid, readGrid } from "./grid.ts";

const MOST_BLOCKS = 4;

/** A sheet, and the evidence that the text was meant this way. */
export interface Columns {
  sheet: Sheet;
  /** Whether its headings number the piles on from block to block, or name another part. */
  declared: boolean;
  /** Whether it has most of the game's piles, without the blank cells at its edges. */
  wide: boolean;
  /** Whether no line of a block has more cards than the one above, as is true of any columns. */
  tapers: boolean;
  /** Whether it is wide, tapers and has gaps with no card under them, as lines never do. */
  skipsPiles: boolean;
  hasGaps: boolean;
  unclear: boolean;
}

interface Block {
  heading: string;
  rows: Row[];
}

export function readColumns(rows: Row[], game: Shape): Columns | undefined {
  const blocks = findBlocks(rows, game);
  const headed = blocks.every((block) => block.heading);
  if (!blocks.length || blocks.length > (headed ? MOST_BLOCKS : 2)) return;
  const grids: Grid[] = [];
  for (const block of blocks) {
    const unlabelled = withoutRowLabels(block.rows);
    const grid = unlabelled && readGrid(unlabelled, block.heading);
    if (!grid) return;
    grids.push(grid);
  }
  const parts = grids.flatMap((grid) => grid.columns).filter(({ kind }) => kind !== "pile");
  const every = grids.flatMap((grid) => grid.columns).filter(({ kind }) => kind === "pile");
  const marked = every.filter((column) => column.marked);
  if (!headed && marked.every(({ cards }) => cards.length === 1)) return; // A line is a pile.
  const inner = grids.flatMap((grid) => withoutMargins(grid.columns));
  const columns = [marked, inner, every].find(({ length }) => length === game.piles) ?? marked;
  const used = [
    ...apartFrom(rows, "pile", "blank", "prose").filter((row) => !isHeading(row)),
    ...grids.flatMap((grid) => grid.loose),
    ...[...columns, ...parts].map((each) => newRow(blocks[0]?.rows[0]?.line ?? 0, each.kind, each)),
  ];
  const numbers = blocks.flatMap((block) => block.heading.match(EVERY.digitRun) ?? []);
  const runOn = numbers.length > 0 && numbers.every((n, at) => Number(n) === at + 1);
  const wide = 4 * columns.length >= 3 * game.piles && columns.length <= inner.length;
  const tapers = blocks.every(({ rows }) =>
    rows.every(({ cards }, at) => cards.length >= (rows[at + 1]?.cards.length ?? 0)),
  );
  const hasGaps = grids.some((grid) => grid.hasGaps);
  return {
    sheet: { layout: "columns", rows: used, faults: gridFaults(grids) },
    declared: headed && runOn && (blocks.length > 1 || parts.length > 0),
    wide,
    tapers,
    skipsPiles: wide && tapers && hasGaps && !grids.some((grid) => grid.floating),
    hasGaps,
    unclear: grids.some((grid) => grid.unclear),
  };
}

export function gridFaults(grids: Grid[]): Problem[] {
  const line = grids.map((grid) => grid.floating || grid.unclear).find(Boolean);
  return line ? [problem("unaligned", { line })] : [];
}

export function isHeading(row: Row): boolean {
  if (holdsCards(row) && !PATTERNS.shortLabel.test(row.cards[0]?.text ?? "")) return false;
  const between = row.text.split(PATTERNS.columnHeading);
  return between.length > 3 && between.every((text) => PATTERNS.headingFiller.test(text));
}

function findBlocks(rows: Row[], game: Shape): Block[] {
  const blocks: Block[] = [];
  let [heading, isOpen] = ["", false];
  for (const row of rows) {
    if (isHeading(row)) [heading, isOpen] = [row.text, false];
    else if (row.kind === "pile" && row.cards.length) {
      if (!isOpen) blocks.push({ heading, rows: [] });
      blocks.at(-1)?.rows.push(row);
      [heading, isOpen] = ["", true];
    } else if (row.kind !== "prose") isOpen = false;
  }
  const [first, ...others] = blocks;
  if (!first || others.some((block) => block.heading)) return blocks;
  const doubleSpaced = blocks.length > 2 && blocks.every((block) => block.rows.length === 1);
  if (!doubleSpaced && first.rows[0]?.cards.length !== game.piles) return blocks;
  return [{ heading: first.heading, rows: blocks.flatMap((block) => block.rows) }];
}

/** Blanks a spreadsheet's row numbers. Any other label says that the line is a pile. */
function withoutRowLabels(rows: Row[]): Row[] | undefined {
  const unlabelled: Row[] = [];
  for (const [at, row] of rows.entries()) {
    const [, margin = "", label = "", number] = PATTERNS.rowLabel.exec(row.text) ?? [];
    if (Number(number) !== at + 1) return rows.some((row) => row.labelled) ? undefined : rows;
    const end = margin.length + label.length;
    unlabelled.push({ ...row, text: margin.padEnd(end) + row.text.slice(end) });
  }
  return unlabelled;
}

function withoutMargins(columns: Column[]): Column[] {
  const isMarked = (column: Column) => column.marked && column.kind === "pile";
  return columns.slice(columns.findIndex(isMarked), columns.findLastIndex(isMarked) + 1);
}
