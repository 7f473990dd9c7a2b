// Klondike-Solver's numbered lines, each top card first, with `-` before a face-down card.
// The twin of docena.boards.layouts.klondike_solver.
import { PATTERNS, type Shape } from "../notation.ts";
import { type Kind, type Row, readAs } from "../rows.ts";
import { byNumber, hasMark, leftOver, type Sheet, turnedOver } from "../sheet.ts";
import { faceDown } from "../spelling.ts";

const WASTE = 0;
const STOCK = 8;

export function readNumbered(rows: Row[], game: Shape): Sheet | undefined {
  const labels = rows.map((row) => PATTERNS.numberedLine.exec(row.text));
  const numbers = new Set(labels.flatMap((label) => (label ? [Number(label[1])] : [])));
  // Without a mark, these lines could be the piles of a game with no stock, counted from 0.
  const marked = numbers.size > 0 && hasMark(rows, PATTERNS.numberedMark);
  if (!marked && !(game.draw && numbers.has(WASTE) && numbers.has(STOCK))) return;
  const used = rows.flatMap((row, at) => {
    const label = labels[at];
    if (!label) return leftOver(row);
    const number = Number(label[1]);
    const [up = "", ...down] = (label[2] ?? "").split("-");
    const shown = readAs(kindOf(number), row.line, up);
    const hidden = readAs(kindOf(number), row.line, down.join("-"));
    const cards = [...shown.cards, ...faceDown(hidden.cards)];
    if (shown.kind === "pile") cards.reverse();
    return [{ ...shown, cards, strays: [...shown.strays, ...hidden.strays], number }];
  });
  const inOrder = turnedOver(used.sort(byNumber), "waste");
  return { layout: "numbered", rows: inOrder, faults: [], literal: true };
}

function kindOf(number: number): Kind {
  if (number === WASTE) return "waste";
  if (number === STOCK) return "stock";
  return number < STOCK ? "pile" : "foundations";
}
