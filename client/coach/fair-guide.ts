/** Klondike's hints: the adviser's moves, unless they would lose on the cards that it cannot see. */
import { engine } from "../engine/loaded.ts";
import { cardMoved, DRAW } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Advice, Card, Move, Verdict } from "../engine/types.ts";
import type { Way } from "./route.ts";

export interface Searches {
  advise(position: Position, unseen: Card[], signal: AbortSignal): Promise<Advice | undefined>;
  verdict(position: Position, signal: AbortSignal): Promise<Verdict>;
  /** A win with every card known. */
  win(position: Position, signal: AbortSignal): Promise<Way | undefined>;
}

export interface FairWay extends Way {
  /** Its first move is not the adviser's, which would have lost. */
  hasLooked?: boolean;
}

/** The cards of the stock that have not been in the waste. */
export function unseenAfter(history: readonly Position[]): Card[] {
  const seen = new Set(history.flatMap((position) => position.cardsIn("waste")));
  return (history.at(-1) as Position).cardsIn("stock").filter((card) => !seen.has(card));
}

/** How many draws the moves begin with. */
export const drawsFirst = (moves: readonly Move[]): number =>
  [...moves, ""].findIndex((move) => move !== DRAW);

/**
 * Hints cannot loop. The adviser's whole line shows a new card, and the solver's win ends the game.
 * Only part of a line does neither, and that is given once for each new card.
 */
export class FairGuide {
  readonly #searches: Searches;
  /** It is given from the history's `from`-th position for `length` moves. Draws repeat positions. */
  #kept: { way: FairWay; from: number; length: number } | undefined;
  /** How many cards were unknown when part of a line was last given. */
  #partGivenAt: number | undefined;
  #prepared: { key: string; line: Promise<Move[] | undefined> } | undefined;

  constructor(searches: Searches) {
    this.#searches = searches;
  }

  forget(): void {
    this.#kept = this.#partGivenAt = this.#prepared = undefined;
  }

  /** Begins the search that a hint here would need, so that it need not be waited for. */
  prepare(history: readonly Position[], signal: AbortSignal): void {
    if (this.#keptAfter(history)) return;
    this.#prepared = { key: keyOf(history), line: this.#adviceAfter(history, signal) };
  }

  /** Moves of which the first, with any draws before it, keeps the win. */
  async wayFrom(history: readonly Position[], signal: AbortSignal): Promise<FairWay | undefined> {
    const position = history.at(-1) as Position;
    const kept = this.#keptAfter(history);
    if (kept) return kept;
    const unknown = hiddenInPiles(position) + unseenAfter(history).length;
    if (!unknown) return this.#searches.win(position, signal);

    const ready = this.#prepared?.key === keyOf(history) ? await this.#prepared.line : undefined;
    const line = ready ?? (await this.#adviceAfter(history, signal));
    if (!line) return undefined;
    const safe = await this.#safeLength(position, line, signal);
    if (signal.aborted) return undefined;
    const isPart = safe < line.length;
    if (safe && !(isPart && this.#partGivenAt === unknown)) {
      if (isPart) this.#partGivenAt = unknown;
      const way = { line, goals: [], positions: engine.replay(position, line) };
      return this.#keep(history, way, safe);
    }
    const win = await this.#searches.win(position, signal);
    if (!win) return undefined;
    const step = win.line.slice(0, drawsFirst(win.line) + 1);
    const hasLooked = step.some((move, at) => move !== line[at]);
    return this.#keep(history, { ...win, goals: [], hasLooked }, step.length);
  }

  #keep(history: readonly Position[], way: FairWay, length: number): FairWay {
    this.#kept = { way, from: history.length, length };
    return way;
  }

  #keptAfter(history: readonly Position[]): FairWay | undefined {
    if (!this.#kept) return undefined;
    const { way, from, length } = this.#kept;
    const step = history.length - from;
    if (step >= length || way.positions[step]?.key !== history.at(-1)?.key) return undefined;
    return { ...way, line: way.line.slice(step), positions: way.positions.slice(step) };
  }

  /** Draws that only show cards make one hint, which goes on until the adviser would stop. */
  async #adviceAfter(
    history: readonly Position[],
    signal: AbortSignal,
  ): Promise<Move[] | undefined> {
    const line: Move[] = [];
    for (let passed = history; ; ) {
      const [position, unseen] = [passed.at(-1) as Position, unseenAfter(passed)];
      const top = position.topOf("waste");
      const isUseless = !engine.moves(position).some((move) => cardMoved(move) === top);
      const moves =
        line.length && unseen.length && isUseless
          ? [DRAW]
          : (await this.#searches.advise(position, unseen, signal))?.moves;
      if (!moves) return undefined;
      line.push(...moves);
      if (moves.at(-1) !== DRAW) return line;
      passed = [...passed, ...engine.replay(position, moves).slice(1)];
    }
  }

  /** How many moves come before the first that loses, and before the draws that lead to it. */
  async #safeLength(position: Position, line: Move[], signal: AbortSignal): Promise<number> {
    const positions = engine.replay(position, line);
    for (let length = line.length; length; length--) {
      if (length < line.length && line[length - 1] === DRAW) continue;
      const verdict = await this.#searches.verdict(positions[length] as Position, signal);
      if (verdict === "winnable") return length;
    }
    return 0;
  }
}

const keyOf = (history: readonly Position[]): string => `${history.length} ${history.at(-1)?.key}`;

const hiddenInPiles = (position: Position): number =>
  position.faceDown.size - position.cardsIn("stock").length;
