/** Where the extra moves of a won game went. The method is in docs/coach.md. */

import type { Coach } from "../../coach/coach.ts";
import { Route } from "../../coach/route.ts";
import { engine } from "../../engine/loaded.ts";
import { cardMoved } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";

export interface Detour {
  /** How many moves were played before the one that lengthened the game. */
  step: number;
  /** How much longer the best win found is after that move than before it. */
  cost: number;
}

const NODES_AT_FIRST = 30_000;
/** For each move of a detour's cost: the more blame, the more care. */
const NODES_TO_CONFIRM = 300_000;
const MOST_NODES = 2_000_000;
const CONFIRMATIONS = 8;
const STRIDE = 8;

const without = (line: Move[], index: number): Move[] => line.filter((_, at) => at !== index);

export class Detours {
  readonly #coach: Pick<Coach, "shortWin">;
  readonly #history: Position[];
  readonly #moves: Move[];
  /** By step, `total`. It never falls from one to the next. */
  readonly #totals: number[];
  /** By step, the win from there that gave its total. Every detour has one. */
  readonly #ways: Move[][] = [];
  /** The steps from which no more searching is needed. */
  readonly #confirmed = new Set<number>();
  #confirmationsLeft = CONFIRMATIONS;
  #sweptTo: number;

  /** `history` is the start, then the position after each of `moves`, which win. */
  constructor(coach: Pick<Coach, "shortWin">, history: Position[], moves: Move[]) {
    this.#coach = coach;
    this.#history = history;
    this.#moves = moves;
    this.#totals = history.map(() => moves.length);
    this.#sweptTo = moves.length;
  }

  /** The search goes backwards, and has come as far as this step. */
  get sweptTo(): number {
    return this.#sweptTo;
  }

  /** Those found so far, in the order of the game. Their costs add up to its moves over `total(0)`. */
  get all(): Detour[] {
    return this.#moves
      .map((_, step) => ({ step, cost: this.total(step + 1) - this.total(step) }))
      .filter(({ step, cost }) => cost > 0 && step >= this.#sweptTo);
  }

  /** The length of the shortest known game that has this one's first `step` moves. */
  total(step: number): number {
    return this.#totals[step] as number;
  }

  /** The shorter win from a detour. If it can, it begins with the move that makes the difference. */
  wayFrom(step: number): Move[] | undefined {
    const way = this.#ways[step];
    if (!way || step < this.#sweptTo || this.total(step) === this.total(step + 1)) return undefined;
    const played = this.#moves[step] as Move;
    const later = this.#ways[step + 1] ?? this.#moves.slice(step);
    const telling = [
      ...way.filter((move) => cardMoved(move) === cardMoved(played)).slice(0, 1),
      ...way.filter((move) => !later.includes(move)),
    ];
    const reordered = telling
      .filter((move) => move !== played)
      .map((move) => [move, ...without(way, way.indexOf(move))]);
    return reordered.find((line) => engine.wins(this.#at(step), line)) ?? way;
  }

  /** Takes in a win from the start, such as par's. */
  learn(win: Move[]): void {
    if (win.length >= this.total(0)) return;
    this.#confirmationsLeft = CONFIRMATIONS;
    const route = new Route(this.#at(0), win);
    this.#history.forEach((position, step) => void this.#offer(step, route.from(position)?.line));
  }

  /** Goes on from where it was last called off, and calls `progressed` after each search. */
  async search(signal: AbortSignal, progressed: () => void): Promise<void> {
    while (this.#sweptTo > 0) {
      const step = Math.max(0, this.#sweptTo - STRIDE);
      await this.#searchFrom(step, NODES_AT_FIRST, signal);
      await this.#searchBetween(step, this.#sweptTo, signal);
      if (signal.aborted) return;
      this.#sweptTo = step;
      progressed();
    }
    // A move may only seem costly, because the quick search missed the best win after it.
    for (; this.#confirmationsLeft > 0; this.#confirmationsLeft--) {
      const worstFirst = this.all.sort((a, b) => b.cost - a.cost);
      const doubtful = worstFirst.find(({ step }) => !this.#confirmed.has(step + 1));
      if (!doubtful) return;
      const nodes = Math.min(MOST_NODES, doubtful.cost * NODES_TO_CONFIRM);
      await this.#searchFrom(doubtful.step + 1, nodes, signal);
      if (signal.aborted) return;
      this.#confirmed.add(doubtful.step + 1);
      progressed();
    }
  }

  /** Bisects. Between two steps with the same total, no move can have cost anything. */
  async #searchBetween(first: number, last: number, signal: AbortSignal): Promise<void> {
    if (last - first < 2 || this.total(first) === this.total(last) || signal.aborted) return;
    const middle = Math.floor((first + last) / 2);
    await this.#searchFrom(middle, NODES_AT_FIRST, signal);
    await this.#searchBetween(middle, last, signal);
    await this.#searchBetween(first, middle, signal);
  }

  async #searchFrom(step: number, nodes: number, signal: AbortSignal): Promise<void> {
    if (this.total(step) - step === this.#at(step).cardsOut) return;
    const { line, atLeast } = await this.#coach.shortWin(this.#at(step), nodes, signal);
    this.#offer(step, line);
    if (this.total(step) - step === atLeast) this.#confirmed.add(step);
  }

  /** Keeps a win if it is the shortest yet, and tries it on the steps that follow. */
  #offer(first: number, win: Move[] | undefined): void {
    for (let [step, way] = [first, win]; way && step + way.length < this.total(step); step++) {
      this.#ways[step] = way;
      const total = step + way.length;
      for (let earlier = step; earlier >= 0 && this.total(earlier) > total; earlier--) {
        this.#totals[earlier] = total;
      }
      way = this.#carriedOver(step, way);
    }
  }

  /** The same win after the player's move, which may be one of its own, made in another order. */
  #carriedOver(step: number, way: Move[]): Move[] | undefined {
    const card = cardMoved(this.#moves[step] as Move);
    const own = way.findIndex((move) => cardMoved(move) === card);
    return [without(way, own), way].find((line) => engine.wins(this.#at(step + 1), line));
  }

  #at(step: number): Position {
    return this.#history[step] as Position;
  }
}
