// Which layout a text is in. Marks decide, and a text that two layouts fit is refused.
// The twin of docena.boards.choosing.
import { check } from "./checking.ts";
import { type Columns, readColumns } from "./layouts/columns.ts";
import { readNumbered } from "./layouts/klondike-solver.ts";
import { readLines } from "./layouts/lines.ts";
import { readDiagram, readDigits } from "./layouts/minimal-klondike.ts";
import { readLabelled } from "./layouts/sigoden.ts";
import { readJson, readPrintout } from "./layouts/solvitaire.ts";
import { PATTERNS, type Shape } from "./notation.ts";
import type { Row } from "./rows.ts";
import { ofKind, problem, type Sheet } from "./sheet.ts";

const MARKED = [readDigits, readJson, readPrintout, readDiagram, readLabelled, readNumbered];
/** More blank lines than this are empty piles, and not the space between blocks. */
const MOST_BLANKS_IN_COLUMNS = 2;

export function chooseLayout(rows: Row[], game: Shape): Sheet {
  for (const read of MARKED) {
    const sheet = read(rows, game);
    if (sheet) return { ...sheet, rows: [...ofKind(rows, "draw"), ...sheet.rows] };
  }
  return linesOrColumns(rows, game);
}

function linesOrColumns(rows: Row[], game: Shape): Sheet {
  const [lines, columns] = [readLines(rows, game), readColumns(rows, game)];
  if (!columns) return lines;
  const { sheet } = columns;
  if (columns.numberedBlocks) return sheet;
  const [linesFit, columnsFit] = [lines, sheet].map((each) => "board" in check(each, game));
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
