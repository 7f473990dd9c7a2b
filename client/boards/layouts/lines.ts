// One pile a line, bottom card first. The twin of docena.boards.layouts.lines.
import { PATTERNS, type Shape } from "../notation.ts";
import { type Row, readRow } from "../rows.ts";
import { apartFrom, byNumber, emptyPiles, ofKind, type Sheet } from "../sheet.ts";

export function readLines(rows: Row[], game: Shape): Sheet {
  const oneLine = rows.length === 1 && rows[0]?.text.split(PATTERNS.pileEnd);
  const parts = oneLine ? oneLine.map((text) => readRow(1, text)) : withoutTitles(rows);
  const others = apartFrom(parts, "pile", "blank", "prose");
  const piles = findPiles(parts, game);
  const numbers = new Set(piles.map((row) => row.number));
  const used =
    !numbers.has(undefined) && numbers.size === piles.length
      ? [...others, ...piles.sort(byNumber)]
      : [...others, ...piles].sort((one, other) => one.line - other.line);
  const start = rows.slice(0, 4).map((row) => row.text);
  const literal = PATTERNS.canonicalStart.test(start.join("\n"));
  return { layout: "lines", rows: used, faults: [], literal };
}

function withoutTitles(rows: Row[]): Row[] {
  const isDealt = (row: Row) => row.kind === "pile" && row.cards.length > 0;
  const [first, last] = [rows.findIndex(isDealt), rows.findLastIndex(isDealt)];
  const numbered = rows.some((row) => isDealt(row) && row.number !== undefined);

  function isTitle({ kind, cards, strays, number, labelled }: Row, at: number): boolean {
    if (kind !== "pile" || cards.length) return false;
    const outside = !(first < at && at < last);
    // A table's heading.
    if (strays.length && strays.every((word) => PATTERNS.number.test(word))) return outside;
    if (number !== undefined) return first >= 0 && !numbered;
    return strays.length > 0 && !labelled && outside;
  }

  return rows.map((row, at) => (isTitle(row, at) ? { ...row, kind: "prose" } : row));
}

/** PySolFC writes an empty pile as an empty line, so a won board has no pile to see. */
function findPiles(rows: Row[], game: Shape): Row[] {
  const piles = ofKind(rows, "pile");
  const underWay = rows.some((row) => row.kind === "foundations");
  const wanted = game.piles - piles.length;
  if (!underWay || wanted <= 0 || piles.some((row) => row.labelled)) return piles;
  if (!piles.length) return emptyPiles(wanted, rows.at(-1)?.line);
  const first = rows.findIndex((row) => row.kind === "pile");
  const last = rows.findLastIndex((row) => row.kind === "pile");
  const above = rows.findLastIndex((row, at) => at < first && row.kind !== "blank");
  const blanks = rows.flatMap((row, at) => (at > above && row.kind === "blank" ? [at] : []));
  if (blanks.filter((at) => at < last).length > wanted || wanted > blanks.length) return piles;
  const empty = new Set(blanks.slice(0, wanted));
  return rows.flatMap((row, at) =>
    row.kind === "pile" || empty.has(at) ? [{ ...row, kind: "pile" }] : [],
  );
}
