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
  const { sheet, hasGaps, numberedBlocks, floating, padded } = columns;
  const piles = ofKind(lines.rows, "pile");
  const [across, down] = [ofKind(sheet.rows, "pile").length, piles.length];
  const wideEnough = 4 * across >= 3 * game.piles;
  const countsBlanks = piles.some((pile) => PATTERNS.blank.test(pile.text));
  if ((hasGaps && wideEnough && (countsBlanks || !floating)) || numberedBlocks) return sheet;
  const [linesFit, columnsFit] = [lines, sheet].map((each) => "board" in check(each, game));
  const sameShape = across === down && down === game.piles && !sheet.faults.length;
  if (sameShape && linesFit === columnsFit && !countsBlanks && !padded) {
    return { ...lines, faults: [problem("lines-or-columns")] };
  }
  if (linesFit || columnsFit) return linesFit ? lines : sheet;
  // Neither is a board, so the nearer one says what is wrong.
  const nearer = Math.abs(across - game.piles) < Math.abs(down - game.piles);
  return wideEnough && nearer && !padded ? sheet : lines;
}
