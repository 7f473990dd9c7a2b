/** All that the solver's page holds, with undo. It is stored at each change: see docs/formats.md. */
import * as v from "valibot";
import { DECK } from "../../engine/notation.ts";
import type { Game, Move } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import { config, findGame } from "../../site/config.ts";
import { readJson, writeText } from "../../store/web-storage.ts";
import { boardOf, type Draft, EMPTY, slotsOf } from "./draft.ts";

const KEY = "docena.solver";
const VERSION = 1;
const MOST_UNDOS = 200;

interface Edition {
  game: string;
  draft: Draft;
}

/** A win, kept so that the same one is followed after a reload. */
export interface Solution {
  game: string;
  board: string;
  moves: Move[];
  /** How many moves have been followed. Missing until the solution is first opened. */
  step?: number;
}

interface Contents {
  /** Oldest first. Those after `at` can be redone. */
  editions: Edition[];
  at: number;
  /** What is in the box for pasting. */
  text: string;
  solution?: Solution;
  /** The last win that was opened and then displaced, in case undo brings its board back. */
  interrupted?: Solution;
  isFollowing: boolean;
}

const Stored = v.object({
  version: v.literal(VERSION),
  editions: v.array(
    v.object({
      game: v.picklist(config.games.map(({ name }) => name)),
      draft: v.object({
        slots: v.record(v.string(), v.array(v.picklist(DECK))),
        turned: v.object({}),
      }),
    }),
  ),
  at: v.number(),
  text: v.string(),
});

function stored(): Contents {
  const found = readJson(KEY);
  if (v.is(Stored, found) && found.editions[found.at]) return found as unknown as Contents;
  const game = config.games[0]?.name as string;
  return { editions: [{ game, draft: EMPTY }], at: 0, text: "", isFollowing: false };
}

export class Worksheet {
  readonly changed = new Signal();
  #contents = stored();

  constructor() {
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.#contents = stored();
      this.changed.send();
    });
  }

  get game(): Game {
    return findGame(this.#edition.game);
  }

  /** A cursor in a slot that this game lacks is no cursor. */
  get draft(): Draft {
    const { draft } = this.#edition;
    return slotsOf(this.game).includes(draft.cursor?.slot ?? "")
      ? draft
      : { ...draft, cursor: undefined };
  }

  get board(): string {
    return boardOf(this.draft, this.game);
  }

  get text(): string {
    return this.#contents.text;
  }

  /** The kept win, if it is for exactly this board and game. */
  get solution(): Solution | undefined {
    const { solution, interrupted } = this.#contents;
    return [solution, interrupted].find((one) => this.#isForThisBoard(one));
  }

  get isFollowing(): boolean {
    return this.#contents.isFollowing && this.solution !== undefined;
  }

  /** A change that undo takes back. */
  edit(draft: Draft, game = this.game.name): void {
    const { editions, at } = this.#contents;
    const kept = [...editions.slice(0, at + 1), { game, draft }].slice(-MOST_UNDOS);
    this.#change({ editions: kept, at: kept.length - 1 });
  }

  /** A change of the cursor alone. */
  point(draft: Draft): void {
    const editions = [...this.#contents.editions];
    editions[this.#contents.at] = { ...this.#edition, draft };
    this.#change({ editions });
  }

  /** -1 is undo, and 1 is redo. */
  canStep(by: -1 | 1): boolean {
    return this.#contents.at + by in this.#contents.editions;
  }

  step(by: -1 | 1): void {
    if (this.canStep(by)) this.#change({ at: this.#contents.at + by });
  }

  keepText(text: string): void {
    this.#change({ text });
  }

  keepSolution(solution: Solution | undefined, isFollowing = false): void {
    const interrupted = [this.#contents.solution, this.#contents.interrupted].find(
      (one) => one?.step !== undefined && !this.#isForThisBoard(one),
    );
    this.#change({ solution, interrupted, isFollowing });
  }

  #isForThisBoard(solution: Solution | undefined): boolean {
    return solution?.game === this.game.name && solution.board === this.board;
  }

  get #edition(): Edition {
    return this.#contents.editions[this.#contents.at] as Edition;
  }

  #change(changes: Partial<Contents>): void {
    this.#contents = { ...this.#contents, ...changes };
    const isNewer = Object(readJson(KEY)).version > VERSION;
    if (!isNewer) writeText(KEY, JSON.stringify({ ...this.#contents, version: VERSION }));
    this.changed.send();
  }
}
