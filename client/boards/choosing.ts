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
  const options = readings(rows);
  const sheets = options.map((reading) => linesOrColumns(reading, game));
  const scores = sheets.map((sheet) => 2 * offBy(sheet, game) + Number(!fits(sheet, game)));
  const best = scores.indexOf(Math.min(...scores));
  const sheet = sheets[best] as Sheet;
  const titles = ofKind(options[best] as Row[], "prose").filter((row) => !isHeading(row));
  const words = titles.flatMap(({ text }) => wordsOf(text));
  const [doubt] = doubts(rows, sheet.layout);
  return { ...sheet, faults: doubt ? [doubt] : sheet.faults, unused: words.slice(0, 20).join(" ") };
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
  const cells = text.split(PATTERNS.cellEnd);
  const isHeader = cells.length > 2 && cells.filter((cell) => wordsOf(cell).length).length > 1;
  if (!isHeader || (kind !== "prose" && (cards.length || !strays.length))) return false;
  if (layout === "columns" && isHeading(row)) return false;
  return PATTERNS.partWord.test(text) || !PATTERNS.countsUp.test(text);
}

/** A label may also name the first few lines under it, or all of them, but not every pile. */
function readings(rows: Row[]): Row[][] {
  let found = [rows];
  for (const { kind, line } of rows.filter(mayRunOn).slice(0, 3)) {
    const under: Row[] = [];
    for (const row of rows.slice(line)) {
      const named = readAs(kind, row.line, row.text);
      const isPlain = (row.kind === "pile" || row.kind === "prose") && !row.labelled;
      if (!isPlain || !named.cards.length || named.strays.length) break;
      under.push(named);
    }
    const counts = [...new Set([0, 1, 2, 3, 4, Infinity].map((n) => Math.min(n, under.length)))];
    found = counts.flatMap((n) => found.map((one) => one.toSpliced(line, n, ...under.slice(0, n))));
  }
  return found.filter((one, at) => at === 0 || ofKind(one, "pile").length);
}

const mayRunOn = ({ kind, cards }: Row): boolean =>
  kind === "stock" || kind === "waste" || (kind === "foundations" && !cards.length);
const inDoubt = (lines: Sheet): Sheet => ({ ...lines, faults: [problem("lines-or-columns")] });
const fits = (sheet: Sheet, game: Shape): boolean => "board" in check(sheet, game);
const offBy = ({ rows }: Sheet, game: Shape) => Math.abs(ofKind(rows, "pile").length - game.piles);

function linesOrColumns(rows: Row[], game: Shape): Sheet {
  const [lines, columns] = [readLines(rows, game), readColumns(rows, game)];
  if (!columns) return lines;
  const { sheet } = columns;
  if (columns.declared) return sheet;
  const [linesFit, columnsFit] = [fits(lines, game), fits(sheet, game)];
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
  const [across, down] = [offBy(columns.sheet, game), offBy(lines, game)];
  if (columns.skipsPiles || (columns.wide && across < down)) return columns.sheet;
  const isSquare = columns.wide && columns.tapers && across === 0 && down === 0;
  return isSquare && !game.draw ? inDoubt(lines) : lines;
}
