// Which layout a text is in. Marks decide, and a text that two layouts fit is refused.
// The twin of docena.boards.choosing.
import { check } from "./checking.ts";
import { type Columns, isHeading, readColumns } from "./layouts/columns.ts";
import { readNumbered } from "./layouts/klondike-solver.ts";
import { readLines } from "./layouts/lines.ts";
import { readDiagram, readDigits } from "./layouts/minimal-klondike.ts";
import { readLabelled } from "./layouts/sigoden.ts";
import { readJson, readPrintout } from "./layouts/solvitaire.ts";
import { PATTERNS, type Shape } from "./notation.ts";
import { type Row, readAs } from "./rows.ts";
import { hasMark, ofKind, problem, type Sheet } from "./sheet.ts";
import { wordsOf } from "./spelling.ts";

const MARKED = [readDigits, readJson, readPrintout, readDiagram, readLabelled, readNumbered];
/** More blank lines than this are empty piles, and not the space between blocks. */
const MOST_BLANKS_IN_COLUMNS = 2;

export function chooseLayout(rows: Row[], game: Shape): Sheet {
  for (const read of MARKED) {
    const sheet = read(rows, game);
    if (sheet) return { ...sheet, rows: [...ofKind(rows, "draw"), ...sheet.rows] };
  }
  const sheets = readings(rows).map((reading) => linesOrColumns(reading, game));
  const counts = sheets.map((sheet) => problemCount(sheet, game));
  const sheet = sheets[counts.indexOf(Math.min(...counts))] as Sheet;
  const [doubt] = doubts(rows, sheet.layout);
  return doubt ? { ...sheet, faults: [doubt] } : sheet;
}

/** Text that the layout passed over, and that could give the cards another meaning. */
function* doubts(rows: Row[], layout: string) {
  const labelled = hasMark(rows, PATTERNS.labelledPile);
  for (const row of rows) {
    const { line, cards, text } = row;
    const likeSigoden = labelled && cards.length > 1 && PATTERNS.stockLine.test(text);
    if (likeSigoden || PATTERNS.foreignStock.test(text)) yield problem("stock-direction", { line });
    else if (mayGiveAnOrder(row, layout)) yield problem("unread-text", { line });
  }
}

/** A note on the order, or a header that does anything but count up. */
function mayGiveAnOrder(row: Row, layout: string): boolean {
  const { kind, cards, strays, text } = row;
  if (PATTERNS.usualOrder.test(text)) return false;
  if (PATTERNS.orderNote.test(text)) return true;
  const cells = text.split(PATTERNS.cellEnd).filter((cell) => wordsOf(cell).length);
  if (cells.length < 3 || (kind !== "prose" && (cards.length || !strays.length))) return false;
  if (layout === "columns" && isHeading(row)) return false;
  return PATTERNS.partWord.test(text) || !PATTERNS.countsUp.test(text);
}

/** A heading alone on its line is an empty part, or names the line or lines under it. */
function readings(rows: Row[]): Row[][] {
  let found = [rows];
  const parts = ofKind(rows, "foundations", "stock", "waste");
  for (const heading of parts.filter(({ text }) => PATTERNS.bareHeading.test(text)).slice(0, 3)) {
    let options = found;
    for (const row of rows.slice(heading.line, heading.line + 4)) {
      if (row.kind !== "pile" || row.labelled) break;
      const named = readAs(heading.kind, row.line, row.text);
      options = options.map((option) => option.map((each) => (each === row ? named : each)));
      found = [...found, ...options];
    }
  }
  return found;
}

function problemCount(sheet: Sheet, game: Shape): number {
  const checked = check(sheet, game);
  return "board" in checked ? 0 : checked.problems.length;
}

function linesOrColumns(rows: Row[], game: Shape): Sheet {
  const [lines, columns] = [readLines(rows, game), readColumns(rows, game)];
  if (!columns) return lines;
  const { sheet } = columns;
  if (columns.declared) return sheet;
  const [linesFit, columnsFit] = [lines, sheet].map((each) => !problemCount(each, game));
  if (!linesFit) return columnsFit ? sheet : nearer(lines, columns, game);
  if (columnsFit && columns.skipsPiles) return sheet;
  if (game.draw && !columnsFit) return lines; // The rows of a table do not form runs by chance.
  // With no runs to check, any thirteen lines are piles, even columns that lost their spacing.
  const blanks = ofKind(lines.rows, "pile").filter(({ text }) => PATTERNS.blank.test(text)).length;
  const byShape = columns.wide && columns.tapers && blanks <= MOST_BLANKS_IN_COLUMNS;
  const byGaps = columns.hasGaps && !columns.unclear;
  return byGaps || (byShape && (columnsFit || sheet.faults.length)) ? inDoubt(lines) : lines;
}

/** Neither is a board, so this only chooses whose faults are told. */
function nearer(lines: Sheet, columns: Columns, game: Shape): Sheet {
  const offBy = ({ rows }: Sheet) => Math.abs(ofKind(rows, "pile").length - game.piles);
  const [across, down] = [offBy(columns.sheet), offBy(lines)];
  if (columns.skipsPiles || (columns.wide && across < down)) return columns.sheet;
  const isSquare = columns.wide && columns.tapers && across === 0 && down === 0;
  return isSquare && !game.draw ? inDoubt(lines) : lines;
}

function inDoubt(lines: Sheet): Sheet {
  return { ...lines, faults: [problem("lines-or-columns")] };
}
