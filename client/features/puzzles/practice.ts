import { type Game, MISTAKES, type Mistake } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import { outdated } from "../../store/changes.ts";
import { noteHelp } from "../../store/games.ts";
import { localDate } from "../daily/dates.ts";
import { mistakesIn, type OwnMistake } from "../mistakes/mistakes.ts";
import { choose, runOn, unmastered } from "./choosing.ts";
import { type Mined, minedPuzzle, type OwnPuzzle, ownPuzzle, type Puzzle } from "./collection.ts";
import {
  type Happening,
  isSolved,
  levelAfter,
  type PuzzleId,
  type Result,
  type Try,
  triesOf,
} from "./progress.ts";
import { keyOf, noteResult, resultsIn } from "./results.ts";

/** One game's puzzles, and how the player has done at them in this tab or any other. */
export class Practice {
  readonly changed = new Signal();
  readonly game: Game;
  readonly #mined: Mined[];
  readonly #results = new Map<string, Result>();
  #tries: Try[] = [];
  #own: OwnPuzzle[] = [];
  /** Those that would give away a game that is being played without help. */
  #withheld: OwnPuzzle[] = [];

  constructor(game: Game, mined: Mined[]) {
    this.game = game;
    this.#mined = mined;
    const catchUp = (): unknown => document.hidden || this.refresh();
    outdated.on(catchUp);
    document.addEventListener("visibilitychange", catchUp);
  }

  get count(): number {
    return this.#mined.length;
  }

  get kinds(): Mistake[] {
    return MISTAKES.filter((kind) => this.#mined.some((puzzle) => puzzle.kind === kind));
  }

  get tries(): Try[] {
    return this.#tries;
  }

  get level(): number {
    return levelAfter(this.#tries);
  }

  /** The puzzles finished today. */
  get run(): Try[] {
    return runOn(this.#tries, localDate());
  }

  /** How many of the player's own positions are still to come back. */
  get ownWaiting(): number {
    return unmastered(this.#own, this.#tries).length;
  }

  async refresh(): Promise<void> {
    const { name } = this.game;
    const [results, { shown, withheld }] = await Promise.all([resultsIn(name), mistakesIn(name)]);
    for (const result of results) this.#results.set(keyOf(result), result);
    this.#withheld = this.#puzzlesOf(withheld);
    this.#own = this.#puzzlesOf(shown).filter(({ id }) => !this.isWithheld(id));
    this.#addUp();
  }

  isWithheld(id: PuzzleId): boolean {
    return this.#withheld.some((puzzle) => puzzle.id === id);
  }

  /** The puzzle, to be shown. One from an unreviewed game is help with that game's deal. */
  take(id: PuzzleId): Puzzle | undefined {
    if (typeof id === "number") {
      const mined = this.#mined[id - 1];
      return mined && minedPuzzle(this.game, id, mined);
    }
    const own = this.#own.find((puzzle) => puzzle.id === id);
    if (own?.start) void noteHelp({ game: this.game.name, start: own.start });
    return own;
  }

  next(kind?: Mistake): Puzzle {
    const choices = { mined: this.#mined, own: this.#own, tries: this.#tries, today: localDate() };
    return this.take(choose(choices, kind)) as Puzzle;
  }

  lastTry({ id }: Puzzle): Try | undefined {
    return this.#tries.filter(({ puzzle }) => puzzle === id).at(-1);
  }

  note(puzzle: Puzzle, what: Happening): void {
    const { id, level } = puzzle;
    const result = { puzzle: id, level, day: localDate(), what, at: Date.now() };
    const last = this.lastTry(puzzle);
    if (this.#results.has(keyOf(result)) || (last?.day === result.day && isSolved(last))) return;
    this.#results.set(keyOf(result), result);
    void noteResult(this.game.name, result);
    this.#addUp();
  }

  /** Two mistakes in one position make one puzzle, the later's. */
  #puzzlesOf(mistakes: OwnMistake[]): OwnPuzzle[] {
    const puzzles = mistakes
      .sort((a, b) => a.at - b.at)
      .flatMap((mistake) => ownPuzzle(this.game, mistake) ?? []);
    return [...new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])).values()];
  }

  #addUp(): void {
    this.#tries = triesOf(this.#results.values());
    this.changed.send();
  }
}
