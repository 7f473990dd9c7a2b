// Puts a pasted board's rows together, and says what is wrong with it.
// The twin of docena.rules.pasted: tests hold both to the same answers.
import type { Game, Problem } from "../engine/types.ts";
import { type Kind, type Row, readRows } from "./rows.ts";
import { clip, ENGLISH, RANKS, SPANISH, type Spelled, SYMBOLS } from "./spelling.ts";

const LARGEST_BOARD = 64 * 1024;
const MOST_PROBLEMS = 8;

/** The canonical text of a board as people write it, or what is wrong with it. */
export function readBoard(text: string, game: Game): { board: string } | { problems: Problem[] } {
  if (text.length > LARGEST_BOARD || new TextEncoder().encode(text).length > LARGEST_BOARD) {
    return refuse([problem("too-large", { limit: LARGEST_BOARD / 1024 })]);
  }
  const rows = readRows(text);
  const used = rows.filter((row) => row.kind !== "blank" && row.kind !== "prose");
  if (!used.some((row) => row.cards.length)) return refuse([problem("bad-board")]);
  const misspelt = [...wordProblems(used, game)];
  if (misspelt.length) return refuse(misspelt);
  const letters = suitLetters(used);
  if (typeof letters !== "string") return refuse([letters]);
  const board = new PastedBoard(game, used, letters);
  const piles = findPiles(rows, game);
  const problems = [...board.countProblems(piles)];
  if (game.draw && !problems.length) {
    turnDownAnOpening(piles);
    problems.push(...board.runProblems(piles));
  }
  return problems.length ? refuse(problems) : { board: board.write(piles) };
}

function problem(code: string, details: Problem["details"] = {}): Problem {
  return { code, details };
}

function refuse(problems: Problem[]) {
  return { problems: problems.slice(0, MOST_PROBLEMS) };
}

function* wordProblems(rows: Row[], game: Game): Generator<Problem> {
  for (const { line, kind, cards, strays } of rows) {
    const code = kind === "foundations" ? "bad-foundation" : "bad-card";
    for (const word of strays) yield problem(code, { line, text: clip(word) });
    const hidden = cards.find((card) => card.faceDown);
    if (cards[0] && kind === "cells") yield problem("no-cells", { line, text: cards[0].text });
    else if (cards[0] && (kind === "stock" || kind === "waste") && !game.draw) {
      yield problem("no-stock", { line });
      return;
    } else if (hidden && !game.draw) yield problem("all-face-up", { line, text: hidden.text });
  }
}

function suitLetters(rows: Row[]): string | Problem {
  const spelled = rows.flatMap(({ line, cards }) => cards.map((card) => ({ line, ...card })));
  const english = spelled.find((card) => "HS".includes(card.suit));
  const spanish = spelled.find((card) => "PT".includes(card.suit));
  if (english && spanish) {
    return problem("mixed-suits", {
      english: english.text,
      english_line: english.line,
      spanish: spanish.text,
      spanish_line: spanish.line,
    });
  }
  if (spanish) return SPANISH;
  return spelled.every((card) => SYMBOLS.includes(card.suit)) ? SYMBOLS : ENGLISH;
}

function findPiles(rows: Row[], game: Game): Row[] {
  const piles = rows.filter((row) => row.kind === "pile");
  const [first, last] = [piles[0]?.line, piles.at(-1)?.line];
  const underWay = rows.some((row) => row.kind === "foundations");
  const unlabelled = !piles.some((row) => row.labelled);
  if (underWay && unlabelled && first && last && piles.length < game.piles) {
    // PySolFC writes an empty pile as an empty line.
    const above = rows.findLast((row) => row.kind !== "blank" && row.line < first)?.line ?? 0;
    const blanks = rows.filter((row) => row.kind === "blank" && row.line > above);
    const wanted = game.piles - piles.length;
    if (blanks.filter((row) => row.line < last).length <= wanted && wanted <= blanks.length) {
      return [...piles, ...blanks.slice(0, wanted)].sort((a, b) => a.line - b.line);
    }
  }
  const numbers = new Set(piles.map((row) => row.number));
  if (!numbers.has(undefined) && numbers.size === piles.length) {
    piles.sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  }
  return piles;
}

/** A Klondike deal needs no brackets: only each pile's top card is face up. */
function turnDownAnOpening(piles: Row[]): void {
  if (piles.some(({ cards }, at) => cards.length !== at + 1 || cards.some((c) => c.faceDown))) {
    return;
  }
  for (const { cards } of piles) for (const card of cards.slice(0, -1)) card.faceDown = true;
}

/** The rows of a board whose suit letters are known. Cards are indexes into the sorted deck. */
class PastedBoard {
  readonly #game: Game;
  readonly #rows: Row[];
  readonly #letters: string;
  readonly #heights = [0, 0, 0, 0];
  readonly #lines = Array.from({ length: 52 }, (): number[] => []);

  constructor(game: Game, rows: Row[], letters: string) {
    this.#game = game;
    this.#rows = rows;
    this.#letters = letters;
    for (const { line, kind, cards } of rows) {
      for (const card of cards) {
        if (kind === "foundations") this.#raiseFoundation(this.#suit(card), card.rank, line);
        else this.#lines[this.#index(card)]?.push(line);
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
    return (rank === "T" && letters !== ENGLISH ? "10" : rank) + letters.charAt(card % 4);
  }

  #missing(): number[] {
    return this.#lines.flatMap((lines, card) => (lines.length ? [] : [card]));
  }

  *countProblems(piles: Row[]): Generator<Problem> {
    const [found, wanted] = [piles.length, this.#game.piles];
    const missing = this.#missing();
    if (1 < found && found < wanted && piles.every((row) => row.cards.length === wanted)) {
      yield problem("sideways");
    } else if (found !== wanted) {
      const code = found < wanted && !missing.length ? "empty-piles" : "pile-count";
      yield problem(code, { found, wanted });
    }
    const doubled = this.#lines.flatMap(([first, second], index) => {
      const card = this.#name(index);
      if (!first || !second) return [];
      if (first === second) return problem("doubled-in-line", { card, line: first });
      return problem("doubled-card", { card, first, second });
    });
    yield* doubled.slice(0, MOST_PROBLEMS - 2);
    if (missing.length) {
      const cards = missing.map((card) => this.#name(card)).join(", ");
      yield problem(missing.length === 1 ? "missing-card" : "missing-cards", { cards });
    }
  }

  *runProblems(piles: Row[]): Generator<Problem> {
    for (const { line, cards } of piles) {
      const top = cards.at(-1);
      if (top?.faceDown) {
        yield problem("face-down-on-top", { line, text: top.text });
        continue;
      }
      for (const [depth, over] of cards.entries()) {
        const under = cards[depth - 1];
        if (!under || under.faceDown) continue;
        const sameColour = (this.#suit(under) + this.#suit(over)) % 2 === 0;
        if (over.faceDown || under.rank !== over.rank + 1 || sameColour) {
          const code = over.faceDown ? "face-down-on-face-up" : "not-a-run";
          yield problem(code, { line, text: over.text, under: under.text });
          break;
        }
      }
    }
  }

  write(piles: Row[]): string {
    const name = (card: Spelled) => this.#name(this.#index(card), ENGLISH);
    const cardsOf = (kind: Kind) =>
      this.#rows.flatMap((row) => (row.kind === kind ? row.cards.map(name) : []));
    const tops = this.#heights.map((height, suit) => `${ENGLISH[suit]}-${`0${RANKS}`[height]}`);
    const lines = [["Foundations:", ...tops]];
    if (this.#game.draw) {
      lines.push(["Talon:", ...cardsOf("stock")], ["Waste:", ...cardsOf("waste")]);
    }
    for (const { cards } of piles) {
      lines.push([":", ...cards.map((card) => (card.faceDown ? `<${name(card)}>` : name(card)))]);
    }
    return lines.map((words) => `${words.join(" ")}\n`).join("");
  }
}
