// Cuts a block of lines into columns, by their separators or by how they line up.
// The twin of docena.boards.layouts.grid.
import { EVERY, PATTERNS } from "../notation.ts";
import { headingKind, type Kind, type Row, readAs } from "../rows.ts";
import type { Spelled } from "../spelling.ts";

const MOST_LINES = 60;
const MOST_COLUMNS = 40;

interface Cell {
  text: string;
  start: number;
  end: number;
}

export interface Column {
  kind: Kind;
  cards: Spelled[];
  /** Whether anything is written in it or over it. */
  marked: boolean;
}

export interface Grid {
  columns: Column[];
  loose: Row[];
  /** Whether some line skips a pile, as a pile written on one line never does. */
  hasGaps: boolean;
  /** The first line with a card under a gap. */
  floating: number;
  /** The first line whose cards could belong to other columns. */
  unclear: number;
}

export function cellsOf(text: string, pattern: RegExp): Cell[] {
  const found = [...text.matchAll(pattern)];
  return found.map(({ 0: text, index: start }) => ({ text, start, end: start + text.length }));
}

/** Nothing if the lines are no table, or hold more than one card in a cell. */
export function readGrid(rows: Row[], heading = ""): Grid | undefined {
  if (rows.length > MOST_LINES) return;
  const top = rows[0]?.text ?? "";
  const separator = [..."\t;|,"].find((mark) => top.includes(mark));
  const grid: Grid = { columns: [], loose: [], hasGaps: false, floating: 0, unclear: 0 };
  let table: string[][] = [];
  let titles: string[];
  if (separator) {
    // Unless every line has one, a bar at the start of a line follows a gap.
    const framed = [heading || top, ...rows.map((row) => row.text)].every((t) => /^ *\|/.test(t));
    table = rows.map((row) => split(row.text, separator, framed));
    titles = split(heading, separator, framed);
  } else {
    const cards = cellsOf(top, EVERY.spacedCell);
    const over = cellsOf(heading, EVERY.columnHeading);
    const anchors = over.length > cards.length ? over : cards;
    if (anchors.length > MOST_COLUMNS) return;
    for (const row of rows) {
      const cells = cellsOf(row.text, EVERY.spacedCell);
      if (cells.length > anchors.length) return;
      table.push(lineUp(cells, anchors, row, grid));
    }
    titles = (over.length < cards.length ? cards : over).map((cell) => cell.text);
  }
  const lengths = table.map((texts) => texts.length);
  const width = Math.min(Math.max(titles.length, ...lengths), MOST_COLUMNS);
  grid.columns = Array.from({ length: width }, (_, at) => newColumn(titles[at]));
  for (const [depth, { line }] of rows.entries()) {
    const texts = table[depth] ?? [];
    if (texts.slice(width).some(Boolean) || !place(texts, depth, line, grid)) return;
  }
  // Gaps may have been lost, as they are when a web page or a chat squeezes spaces.
  let short = rows.filter((_, at) => (lengths[at] ?? 0) < (lengths[0] ?? 0));
  // A line that kept its last tabs is short of its first ones.
  if (separator === "\t") short = short.filter(({ text }) => text.endsWith("\t"));
  else if (grid.hasGaps || (!separator && top.trim().includes("  "))) short = [];
  grid.unclear ||= short[0]?.line ?? 0;
  return grid;
}

function newColumn(title = ""): Column {
  return {
    kind: headingKind(title) ?? "pile",
    cards: [],
    marked: PATTERNS.columnHeading.test(title),
  };
}

function split(text: string, separator: string, framed: boolean): string[] {
  const inner = framed ? text.trim().replace(/^\||\|$/g, "") : text;
  return inner.split(separator).map((cell) => cell.replaceAll('"', "").trim());
}

/** Each cell under the one anchor that it covers, or that covers it. */
function lineUp(cells: Cell[], anchors: Cell[], row: Row, grid: Grid): string[] {
  const inOrder = cells.map((cell) => cell.text);
  if (cells.length === anchors.length) return inOrder;
  const texts: string[] = [];
  for (const { text, start, end } of cells) {
    const [under, ...others] = anchors.flatMap((anchor, at) =>
      (start - anchor.start) * (end - anchor.end) <= 0 ? [at] : [],
    );
    if (under === undefined || others.length || under < texts.length) {
      grid.unclear ||= row.line;
      grid.hasGaps ||= row.text.trimEnd().includes("   ");
      return inOrder;
    }
    while (texts.length < under) texts.push("");
    texts.push(text);
  }
  return texts;
}

function place(texts: string[], depth: number, line: number, grid: Grid): boolean {
  let skipped = false;
  for (const [at, column] of grid.columns.slice(0, texts.length).entries()) {
    const text = texts[at] ?? "";
    const cell = readAs("loose", line, text.replaceAll("##", "??"));
    column.marked ||= text !== "";
    if (cell.cards.length > 1) return false;
    if (cell.strays.length) grid.loose.push({ ...cell, cards: [] });
    if (!cell.cards.length) {
      skipped ||= column.cards.length > 0 && !cell.strays.length;
      continue;
    }
    grid.hasGaps ||= skipped;
    if (column.cards.length < depth && !grid.unclear && !grid.loose.length) grid.floating ||= line;
    column.cards.push(...cell.cards);
  }
  return true;
}
