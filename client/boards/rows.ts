// What each line of a pasted board is. The twin of docena.rules.rows.
import { fold, readCards, type Words } from "./spelling.ts";

export type Kind = "pile" | "foundations" | "stock" | "waste" | "cells" | "blank" | "prose";

export interface Row extends Words {
  line: number;
  kind: Kind;
  labelled?: boolean;
  /** The pile's number, if its label has one. */
  number?: number;
}

const HEADINGS: [Kind, RegExp][] = [
  ["foundations", /^(FOUNDATIONS?|FOUNDS|BASES?|FUNDACIONES)$/],
  ["stock", /^(TALON|STOCK|DECK|MAZO)$/],
  ["waste", /^(WASTE|DESCARTES?)$/],
  ["cells", /^(FREECELLS?|FC|CELDAS)$/],
];
const PILE_WORD = /^(?:PILE|PILA|COLUMNA?|COL|STACK|MONTON|TABLEAU)(\d\d?)?$/;
const SHORT_LABEL = /^[PC](\d\d?)$/;
const NUMBER = /^\d\d?$/;
const EMPTY_WORD = /^(EMPTY|NONE|VACIAS?|VACIO|HUECO)$/;

const INVISIBLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: end-of-file marks and terminal colours
  /\x1b\[[\d;]*m|[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0e|\ufe0f/g;
// Also a board copied out of JSON, as a string or as a list of lists.
const LINE_END = /\r?\r?\n|[\r\v\f\x85\u2028\u2029]|(?:\\r)?\\n|, ?(?=\[["'\]])/;
const PILE_END = /[/|;]| (?=:|Talon:|Waste:)/;
const COMMENT = /(?:#(?!\d)|\/\/).*/;
const WORD = /[<>:]|[^<>: \t,;|/.=*_`'"‘’“”«»()[\]{}#•·\u2010-\u2015\u2212-]+/g;
const BLANK = /^[ \t,;"]*$/;
const EMPTY_PILE = /^[ \t,;"]*(?:--?|[–—]|\[+ ?\]+)[ \t,;"]*$/;

export function readRows(text: string): Row[] {
  const lines = text.replace(INVISIBLE, "").normalize("NFKC").split(LINE_END);
  if (!lines.at(-1)) lines.pop();
  if (lines.length === 1) return (lines[0] ?? "").split(PILE_END).map((part) => readRow(1, part));
  const rows = lines.map((content, index) => readRow(index + 1, content));
  const dealt = rows.filter((row) => row.kind === "pile" && row.cards.length);
  const numbered = dealt.some((row) => row.number !== undefined);
  const first = dealt[0]?.line ?? 0;
  const last = dealt.at(-1)?.line ?? 0;

  function isTitle(row: Row): boolean {
    if (row.kind !== "pile" || row.cards.length) return false;
    const outside = !(first < row.line && row.line < last);
    // A table's heading.
    if (row.strays.length && row.strays.every((word) => NUMBER.test(word))) return outside;
    if (row.number !== undefined) return dealt.length > 0 && !numbered;
    return row.strays.length > 0 && !row.labelled && outside;
  }

  return rows.map((row) => (isTitle(row) ? { ...row, kind: "prose" } : row));
}

function bare(line: number, kind: Kind): Row {
  return { line, kind, cards: [], strays: [] };
}

function readRow(line: number, content: string): Row {
  const all: string[] = content.replace(COMMENT, "").match(WORD) ?? [];
  while (all[0] === ">") all.shift(); // quoted in an e-mail
  if (!all.length && !EMPTY_PILE.test(content)) {
    return bare(line, BLANK.test(content) ? "blank" : "prose");
  }
  const words = all.filter((word) => !EMPTY_WORD.test(fold(word)));
  if (words[0] === undefined) return bare(line, "pile");
  const heading = fold(words[0]);
  const kind = HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];
  if (!kind) return readPile(line, words);
  const read = readCards(words.slice(1), kind === "foundations");
  return { line, kind: isProse(read) ? "prose" : kind, ...read };
}

function readPile(line: number, words: string[]): Row {
  const [start, number] = findLabel(words);
  const read = readCards(words.slice(start));
  // A label of the writer's own, such as "Left:", counts only if cards follow it.
  const colon = words.indexOf(":", start);
  if (read.strays.length && colon >= 0) {
    const after = readCards(words.slice(colon));
    if (!after.cards.length) return bare(line, "prose");
    if (!isProse(after)) return { line, kind: "pile", ...after, labelled: true, number };
  }
  const prose = isProse(read) && !(read.cards.length && number !== undefined);
  return { line, kind: prose ? "prose" : "pile", ...read, labelled: start > 0, number };
}

/** How many words `:`, `3.` or `Pile 3:` takes up, and its number. */
function findLabel(words: string[]): [number, number | undefined] {
  const first = fold(words[0] ?? "");
  const named = PILE_WORD.exec(first);
  const short = words[1] === ":" && SHORT_LABEL.exec(first);
  let start = named ? 1 : 0;
  let digits = named?.[1];
  const rest = words.slice(start, start + 3);
  if (!digits && NUMBER.test(rest[0] ?? "")) {
    // Not the 3 of "3 of hearts".
    if (readCards(rest).strays[0] === rest[0]) [start, digits] = [start + 1, rest[0]];
  } else if (short) [start, digits] = [1, short[1]];
  if (words[start] === ":") start++;
  else if (named && !digits) start = 0;
  return [start, digits ? Number(digits) : undefined];
}

/** A title may hold a word that spells a card, such as "at" or "as". */
function isProse({ cards, strays }: Words): boolean {
  return cards.length <= strays.length && strays.some((word) => /[A-Z]{4}/.test(fold(word)));
}
