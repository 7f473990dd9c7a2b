// Solvitaire's JSON, which lonelybot writes too, and its printout. Every top card comes last.
// The twin of docena.boards.layouts.solvitaire.
import type { Problem } from "../../engine/types.ts";
import { EVERY, PATTERNS, type Shape } from "../notation.ts";
import { headingKind, type Kind, newRow, type Row, readAs, readRow } from "../rows.ts";
import { hasMark, holdsCards, leftOver, type Sheet, turnedOver } from "../sheet.ts";
import { faceDown, fold } from "../spelling.ts";
import { gridFaults } from "./columns.ts";
import { readGrid } from "./grid.ts";

/** By tokens, to know each card's line and to forgive quotes, commas and titles. */
export function readJson(rows: Row[], game: Shape): Sheet | undefined {
  if (!hasMark(rows, PATTERNS.jsonMark)) return;
  const tokens = rows.flatMap(({ line, text }) =>
    (text.match(EVERY.jsonToken) ?? []).map((token) => ({ line, token: token.trim() })),
  );
  const used: Row[] = [];
  let kind: Kind = "loose";
  let holder: Row | undefined;
  let depth = 0;
  for (const [at, { line, token }] of tokens.entries()) {
    const cardDepth = kind === "pile" ? 2 : 1;
    if (token === "[") {
      if (++depth !== cardDepth) continue;
      holder = newRow(line, kind);
      used.push(holder);
    } else if (token === "]") {
      if (depth === cardDepth) holder = undefined;
      depth = Math.max(depth - 1, 0);
      if (!depth) kind = "loose";
    } else if (["{", "}", ":"].includes(token)) continue;
    else if (tokens[at + 1]?.token === ":")
      [kind, holder, depth] = [kindOfKey(token), undefined, 0];
    else if (kind === "draw" && PATTERNS.number.test(token)) {
      used.push({ ...newRow(line, kind), number: Number(token) });
    } else if (holder && kind !== "loose" && kind !== "draw") {
      const { cards, strays } = readAs(kind, line, token);
      const hidden = game.draw && /[hcds]$/.test(token);
      for (const card of hidden ? faceDown(cards) : cards) holder.cards.push(card);
      if (strays.length) used.push(newRow(line, "loose", { strays }));
    } else used.push(...leftOver(readRow(line, token)));
  }
  return { layout: "json", rows: turnedOver(used, "stock"), faults: [] };
}

function kindOfKey(key: string): Kind {
  if (PATTERNS.jsonPilesKey.test(key)) return "pile";
  return PATTERNS.jsonDrawKey.test(key) ? "draw" : (headingKind(key) ?? "loose");
}

export function readPrintout(rows: Row[]): Sheet | undefined {
  if (!hasMark(rows, PATTERNS.printoutMark)) return;
  const sections: [kinds: Kind[], block: Row[]][] = [[[], []]];
  for (const row of rows) {
    const [, title, andWaste] = PATTERNS.printoutSection.exec(row.text) ?? [];
    if (title) {
      const kind = fold(title) === "TABLEAU" ? "pile" : (headingKind(title) ?? "loose");
      sections.push([andWaste ? [kind, "waste"] : [kind], []]);
    } else if (holdsCards(row) || /\[\]|##/.test(row.text)) sections.at(-1)?.[1].push(row);
  }
  const faults: Problem[] = [];
  const used = sections.flatMap(([[kind, second], block]) => {
    if (!kind) return block.flatMap(leftOver);
    if (kind !== "pile" && !second) return block.map((row) => readAs(kind, row.line, row.text));
    const line = block[0]?.line;
    if (!line) return [];
    const grid = readGrid(block);
    if (!grid) return block.flatMap(leftOver);
    faults.push(...gridFaults([grid]));
    const columns = grid.columns.filter((column) => column.marked);
    const placed = columns.map((each, at) => newRow(line, (at && second) || kind, each));
    return [...grid.loose, ...placed];
  });
  return { layout: "printout", rows: turnedOver(used, "stock"), faults: faults.slice(0, 1) };
}
