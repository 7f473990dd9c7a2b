// What each line of a text seems to be, taken by itself. The twin of docena.boards.rows.
import { EVERY, PATTERNS, VOCABULARY } from "./notation.ts";
import { fold, normalise, readCards, type Words, wordsOf } from "./spelling.ts";

/** `draw` says how many cards a draw turns. `loose` has no place in the layout. */
export type Kind = keyof typeof VOCABULARY.headings | "pile" | "draw" | "loose" | "blank" | "prose";

export interface Row extends Words {
  line: number;
  kind: Kind;
  text: string;
  labelled?: boolean;
  /** The pile's number, if its label has one, or the cards in a draw. */
  number?: number;
}

const HEADINGS = new Map(
  Object.entries(VOCABULARY.headings).flatMap(([kind, words]) =>
    words.split(" ").map((word) => [word, kind as Kind]),
  ),
);

export function newRow(line: number, kind: Kind, words: Partial<Words> = {}): Row {
  return { line, kind, text: "", cards: words.cards ?? [], strays: words.strays ?? [] };
}

/** A row for each line. */
export function readRows(text: string): Row[] {
  const lines = normalise("NFKC", text.replace(EVERY.invisible, "")).split(PATTERNS.lineEnd);
  if (!lines.at(-1)) lines.pop();
  let texts = lines.map((content) => content.replace(PATTERNS.mailQuote, ""));
  // P2 alone is the two of picas, but lines that start with P1 and P2 are numbered.
  const labels = texts.map((content) => PATTERNS.shortLabel.exec(content)?.[2]);
  if (labels.includes("1") && labels.includes("2"))
    texts = texts.map((content) => content.replace(PATTERNS.shortLabel, "$1 $2"));
  return texts.map((content, at) => readRow(at + 1, content));
}

export function readRow(line: number, text: string): Row {
  const row = classify(line, text);
  const draw = !row.cards.length && PATTERNS.drawCount.exec(text);
  if (!draw) return { ...row, text };
  return { ...newRow(line, "draw"), text, number: Number(draw[1] ?? (draw[2] ? 1 : 3)) };
}

/** A row whose kind the layout gives, so that it has no label. */
export function readAs(kind: Kind, line: number, text: string): Row {
  return newRow(line, kind, readCards(withoutEmpties(wordsOf(text)), line, kind === "foundations"));
}

export function headingKind(word: string): Kind | undefined {
  return HEADINGS.get(PATTERNS.numberedHeading.exec(fold(word))?.[1] ?? "");
}

function withoutEmpties(words: string[]): string[] {
  return words.filter((word) => !PATTERNS.emptyWord.test(fold(word)));
}

function classify(line: number, text: string): Row {
  if (PATTERNS.blank.test(text)) return newRow(line, "blank");
  const all = wordsOf(text.replace(PATTERNS.comment, ""));
  const start = all.findIndex((word) => word !== ">");
  if (start < 0 && !PATTERNS.emptyPile.test(text)) return newRow(line, "prose");
  const words = start < 0 ? [] : withoutEmpties(all.slice(start));
  if (words[0] === undefined) return newRow(line, "pile");
  const kind = headingKind(words[0]);
  if (!kind) return readPile(line, words);
  const numbered = words[2] === ":" && PATTERNS.number.test(words[1] ?? "");
  const read = readCards(words.slice(numbered ? 2 : 1), line, kind === "foundations");
  return newRow(line, isProse(read) ? "prose" : kind, read);
}

function readPile(line: number, words: string[]): Row {
  const [start, number] = findLabel(words);
  const read = readCards(words.slice(start), line);
  const colon = words.indexOf(":", start);
  if (read.strays.length && colon >= 0) {
    const after = readCards(words.slice(colon), line);
    if (!after.cards.length) return newRow(line, "prose");
    // "Group 2:" or "B:" names a pile, but "Home:" may not.
    const { strays } = PATTERNS.ownLabel.test(words.slice(0, colon).join(" ")) ? after : read;
    if (!isProse(after)) return { ...newRow(line, "pile", after), strays, labelled: true, number };
  }
  const prose = isProse(read) && !(read.cards.length && number !== undefined);
  return { ...newRow(line, prose ? "prose" : "pile", read), labelled: start > 0, number };
}

/** How many words `:`, `3.` or `Pile 3:` takes up, and its number. */
function findLabel(words: string[]): [number, number | undefined] {
  const named = PATTERNS.pileLabel.exec(fold(words[0] ?? ""));
  let start = named ? 1 : 0;
  let digits = named?.[1];
  const rest = words.slice(start, start + 3);
  if (!digits && PATTERNS.number.test(rest[0] ?? "")) {
    // Not the 3 of "3 of hearts".
    if (readCards(rest, 0).strays[0] === rest[0]) [start, digits] = [start + 1, rest[0]];
  }
  if (words[start] === ":") start++;
  else if (named && !digits) start = 0;
  return [start, digits ? Number(digits) : undefined];
}

/** A title may hold a word that spells a card, such as "at" or "as". */
function isProse({ cards, strays }: Words): boolean {
  return cards.length <= strays.length && strays.some((word) => PATTERNS.longWord.test(fold(word)));
}
