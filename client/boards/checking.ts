// Makes a canonical board of a sheet, or says what is wrong with it.
// The twin of docena.boards.checking.
import { SUITS, UNKNOWN } from "../engine/notation.ts";
import type { Problem } from "../engine/types.ts";
import { SHAPES, type Shape, VOCABULARY } from "./notation.ts";
import type { Kind, Row } from "./rows.ts";
import { ofKind, problem, type Sheet } from "./sheet.ts";
import { clip, faceDown, isUnknown, RANKS, type Spelled, SYMBOLS } from "./spelling.ts";

const MOST_PROBLEMS = 8;
/** More cards than slips in one board can explain. */
const SEVERAL_BOARDS = 92;

type Pile = Spelled[];

export interface Refused {
  problems: Problem[];
  /** The board in the canonical form, if all that is wrong is that it lacks cards. */
  partial?: string;
}

export function check(sheet: Sheet, game: Shape): { board: string } | Refused {
  const { rows, faults, layout, literal } = sheet;
  const whole = wholeProblem(sheet, game);
  if (whole) return { problems: [whole] };
  const misspelt = [...wordProblems(rows, game)];
  if (misspelt.length) return { problems: misspelt.slice(0, MOST_PROBLEMS) };
  if (faults.length) return { problems: faults };
  const letters = suitLetters(rows);
  if (typeof letters !== "string") return { problems: [letters] };
  const board = new PastedBoard(game, rows, letters);
  const asWritten = ofKind(rows, "pile").map((row) => row.cards);
  const piles = game.draw && !literal ? turnDownAnOpening(asWritten) : asWritten;
  const problems = [...board.countProblems(piles.length, layout)];
  if (game.draw && !problems.length) problems.push(...board.runProblems(piles));
  if (!problems.length) return { board: board.write(piles) };
  const onlyLacksCards = problems.every(({ code }) => code.startsWith("missing-card"));
  if (onlyLacksCards) return { problems, partial: board.write(piles) };
  return { problems: problems.slice(0, MOST_PROBLEMS) };
}

export const firstUnknown = (rows: Row[]): Spelled | undefined =>
  rows.flatMap((row) => row.cards).find(isUnknown);

/** A foundation's top card stands for those under it. */
function countCards({ kind, cards }: Row): number {
  if (kind !== "foundations") return cards.length;
  const tops = new Map<string, number>();
  for (const { suit, rank } of cards) tops.set(suit, Math.max(rank, tops.get(suit) ?? 0));
  return [...tops.values()].reduce((sum, rank) => sum + rank, 0);
}

/** A cause that would otherwise show as many small ones. */
function wholeProblem({ rows, layout }: Sheet, game: Shape): Problem | undefined {
  const count = rows.reduce((sum, row) => sum + countCards(row), 0);
  const loose = ofKind(rows, "loose").flatMap((row) => row.cards).length;
  if (count >= SEVERAL_BOARDS || (loose >= RANKS.length && count - loose >= 52))
    return problem("several-boards");
  const strays = rows.flatMap((row) => row.strays);
  if (count <= 2 * strays.length && layout !== "digits") return problem("bad-board");
  for (const { line, number: draw } of ofKind(rows, "draw")) {
    if (!draw || draw === game.draw) continue;
    const fitting = SHAPES.find((other) => other.draw === draw);
    if (!fitting) return problem("no-such-draw", { line, draw });
    return problem("other-draw", { line, draw, game: fitting.name });
  }
}

function* wordProblems(rows: Row[], game: Shape): Generator<Problem> {
  for (const { line, kind, cards, strays } of rows) {
    const code = kind === "foundations" ? "bad-foundation" : "bad-card";
    const unknown = kind === "foundations" ? cards.filter(isUnknown).map(({ text }) => text) : [];
    for (const word of [...strays, ...unknown]) yield problem(code, { line, text: clip(word) });
    if (cards[0] && (kind === "cells" || kind === "loose")) {
      const { line, text } = cards[0];
      yield problem(kind === "cells" ? "no-cells" : "loose-card", { line, text });
    }
  }
  if (game.draw) return;
  const stock = ofKind(rows, "stock", "waste").find((row) => row.cards.length);
  if (stock) return yield problem("no-stock", { line: stock.line });
  const unknown = firstUnknown(rows);
  if (unknown) return yield problem("none-hidden", { line: unknown.line, text: unknown.text });
  for (const { cards } of rows) {
    const hidden = cards.find((card) => card.faceDown);
    if (hidden) yield problem("all-face-up", { line: hidden.line, text: hidden.text });
  }
}

/** The alphabet of the whole board: C is clubs in English and hearts in Spanish. */
function suitLetters(rows: Row[]): string | Problem {
  const cards = rows.flatMap((row) => row.cards).filter(({ suit }) => !SYMBOLS.includes(suit));
  if (!cards.length) return SYMBOLS;
  const { alphabets } = VOCABULARY;
  const outside = (letters: string) => cards.find(({ suit }) => !letters.includes(suit));
  const fitting = alphabets.find((letters) => !outside(letters));
  if (fitting) return fitting;
  const other = outside(SUITS) as Spelled;
  const one = outside(alphabets.find((letters) => letters.includes(other.suit)) ?? "") as Spelled;
  const lines = { first: one.line, second: other.line };
  return problem("mixed-suits", { one: one.text, other: other.text, ...lines });
}

/** A Klondike deal needs no brackets: only each pile's top card is face up. */
function turnDownAnOpening(piles: Pile[]): Pile[] {
  if (piles.some((pile, at) => pile.length !== at + 1 || pile.some((card) => card.faceDown))) {
    return piles;
  }
  return piles.map((pile) => [...faceDown(pile.slice(0, -1)), ...pile.slice(-1)]);
}

/** The rows of a board whose suit letters are known. Cards are indexes into the sorted deck. */
class PastedBoard {
  readonly #game: Shape;
  readonly #rows: Row[];
  readonly #letters: string;
  readonly #heights = [0, 0, 0, 0];
  readonly #lines = Array.from({ length: 52 }, (): number[] => []);
  #unknown = 0;

  constructor(game: Shape, rows: Row[], letters: string) {
    this.#game = game;
    this.#rows = rows;
    this.#letters = letters;
    for (const { kind, cards } of rows) {
      for (const card of cards) {
        if (isUnknown(card)) this.#unknown++;
        else if (kind === "foundations")
          this.#raiseFoundation(this.#suit(card), card.rank, card.line);
        else this.#lines[this.#index(card)]?.push(card.line);
      }
    }
    const missing = this.#missing();
    const acesHome = game.draw ? 0 : 52 % game.piles; // those that do not deal evenly
    const onlyAces = missing.length === acesHome && missing.every((card) => card < 4);
    if (onlyAces && !rows.some((row) => row.kind === "foundations")) {
      for (const suit of missing) this.#raiseFoundation(suit, 1, 1);
    }
  }

  #raiseFoundation(suit: number, top: number, line: number): void {
    for (let height = this.#heights[suit] ?? 0; height < top; height++) {
      this.#lines[height * 4 + suit]?.push(line);
      this.#heights[suit] = height + 1;
    }
  }

  #suit({ suit }: Spelled): number {
    return (SYMBOLS.includes(suit) ? SYMBOLS : this.#letters).indexOf(suit);
  }

  #index(card: Spelled): number {
    return (card.rank - 1) * 4 + this.#suit(card);
  }

  /** By default, as the board's writer would spell it. */
  #name(card: number, letters = this.#letters): string {
    const rank = RANKS.charAt(card >> 2);
    return (rank === "T" && letters !== SUITS ? "10" : rank) + letters.charAt(card % 4);
  }

  #spelled(kind: Kind): Spelled[] {
    return ofKind(this.#rows, kind).flatMap((row) => row.cards);
  }

  #missing(): number[] {
    return this.#lines.flatMap((lines, card) => (lines.length ? [] : [card]));
  }

  *countProblems(found: number, layout: string): Generator<Problem> {
    const wanted = this.#game.piles;
    const missing = this.#missing();
    if (found < wanted && missing.length === this.#unknown) {
      yield problem(layout === "columns" ? "empty-columns" : "empty-piles", { found, wanted });
    } else if (found !== wanted) yield problem("pile-count", { found, wanted });
    const doubled = this.#lines.flatMap((lines, index) => {
      const [first, second] = [...lines].sort((one, other) => one - other);
      const card = this.#name(index);
      if (!first || !second) return [];
      if (first === second) return problem("doubled-in-line", { card, line: first });
      return problem("doubled-card", { card, first, second });
    });
    yield* doubled.slice(0, MOST_PROBLEMS - 2);
    if (this.#unknown && this.#unknown !== missing.length && !doubled.length) {
      yield problem("unknown-count", { found: this.#unknown, wanted: missing.length });
    } else if (missing.length && !this.#unknown) {
      const cards = missing.map((card) => this.#name(card)).join(", ");
      yield problem(missing.length === 1 ? "missing-card" : "missing-cards", { cards });
    }
  }

  *runProblems(piles: Pile[]): Generator<Problem> {
    for (const { line, text } of this.#spelled("waste").slice(-1).filter(isUnknown))
      yield problem("unknown-on-top", { line, text });
    for (const cards of piles) {
      const top = cards.at(-1);
      if (top?.faceDown) {
        const code = isUnknown(top) ? "unknown-on-top" : "face-down-on-top";
        yield problem(code, { line: top.line, text: top.text });
        continue;
      }
      for (const [depth, over] of cards.entries()) {
        const under = cards[depth - 1];
        if (!under || under.faceDown) continue;
        const sameColour = (this.#suit(under) + this.#suit(over)) % 2 === 0;
        if (over.faceDown || under.rank !== over.rank + 1 || sameColour) {
          const code = over.faceDown ? "face-down-on-face-up" : "not-a-run";
          yield problem(code, { line: over.line, text: over.text, under: under.text });
          break;
        }
      }
    }
  }

  /** In the canonical form. */
  write(piles: Pile[]): string {
    const names = (cards: Spelled[], brackets = false) =>
      cards.map((card) => {
        const name = isUnknown(card) ? UNKNOWN : this.#name(this.#index(card), SUITS);
        return brackets && card.faceDown ? `<${name}>` : name;
      });
    const cardsOf = (kind: Kind) => names(this.#spelled(kind));
    const tops = this.#heights.map((height, suit) => `${SUITS[suit]}-${`0${RANKS}`[height]}`);
    const lines = [["Foundations:", ...tops]];
    if (this.#game.draw)
      lines.push(["Talon:", ...cardsOf("stock")], ["Waste:", ...cardsOf("waste")]);
    for (const pile of piles) lines.push([":", ...names(pile, true)]);
    return lines.map((words) => `${words.join(" ")}\n`).join("");
  }
}
