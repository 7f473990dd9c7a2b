// Which layout a text is in. Marks decide, and a text that two layouts fit is refused.
// The twin of docena.boards.choosing.
import { check } from "./checking.ts";
import { readColumns } from "./layouts/columns.ts";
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
  const lines = readLines(rows, game);
  const columns = readColumns(rows, game);
  if (!columns) return lines;
  const { sheet, hasGaps, numberedBlocks, tapers, floating, unclear, padded } = columns;
  const piles = ofKind(lines.rows, "pile");
  const [across, down] = [ofKind(sheet.rows, "pile").length, piles.length];
  const wide = 4 * across >= 3 * game.piles && !padded;
  const shaped = wide && tapers;
  if (numberedBlocks || (shaped && hasGaps && !floating)) return sheet;
  const [linesFit, columnsFit] = [lines, sheet].map((each) => "board" in check(each, game));
  let doubtful: boolean | undefined;
  if (linesFit) {
    // With no runs to check, any thirteen lines are piles, even columns that lost their spacing.
    const blanks = piles.filter((pile) => PATTERNS.blank.test(pile.text)).length;
    const squeezed = !game.draw && sheet.faults.length > 0;
    doubtful = shaped && blanks <= MOST_BLANKS_IN_COLUMNS && (columnsFit || squeezed);
    doubtful ||= hasGaps && (columnsFit || !(game.draw || unclear));
  } else if (columnsFit || (wide && Math.abs(across - game.piles) < Math.abs(down - game.piles))) {
    return sheet;
  } else doubtful = shaped && across === down && down === game.piles && !game.draw;
  return doubtful ? { ...lines, faults: [problem("lines-or-columns")] } : lines;
}
