import { type Game, MISTAKES, type Mistake } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import { outdated } from "../../store/changes.ts";
import { noteHelp } from "../../store/games.ts";
import { localDate } from "../daily/dates.ts";
import { type Mistakes, mistakesIn, type OwnMistake } from "../mistakes/mistakes.ts";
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

/** A puzzle that has been taken to be shown. */
export interface Dealt {
  puzzle: Puzzle;
  /** Nothing if a link named it, or it was begun before. A repeat comes only once no new one is left. */
  chosen?: "new" | "repeat";
  /** To play it will make assisted a game that is under way. */
  isHelp: boolean;
}

/** One game's puzzles, and how the player has done at them in this tab or any other. */
export class Practice {
  readonly changed = new Signal();
  readonly game: Game;
  /** The latest. */
  dealt: Dealt | undefined;
  readonly #mined: Mined[];
  readonly #laid: PuzzleId[] = [];
  readonly #results = new Map<string, Result>();
  #tries: Try[] = [];
  #own: OwnPuzzle[] = [];
  /** Those that would give away a game that is being played without help. */
  #withheld: OwnPuzzle[] = [];
  #unaided: Mistakes["unaided"] = new Set();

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
    const [results, mistakes] = await Promise.all([resultsIn(name), mistakesIn(name)]);
    const { shown, withheld, unaided } = mistakes;
    this.#unaided = unaided;
    for (const result of results) this.#results.set(keyOf(result), result);
    this.#withheld = this.#puzzlesOf(withheld);
    this.#own = this.#puzzlesOf(shown).filter(({ id }) => !this.isWithheld(id));
    this.#addUp();
  }

  isWithheld(id: PuzzleId): boolean {
    return this.#withheld.some((puzzle) => puzzle.id === id);
  }

  /** The puzzle, to be shown. */
  take(id: PuzzleId, chosen?: Dealt["chosen"]): Puzzle | undefined {
    const mined = typeof id === "number" ? this.#mined[id - 1] : undefined;
    const own = this.#own.find((puzzle) => puzzle.id === id);
    const puzzle = mined ? minedPuzzle(this.game, id as number, mined) : own;
    if (!puzzle) return undefined;
    this.dealt = { puzzle, chosen, isHelp: this.#unaided.has(own?.start) };
    this.#laid.push(id);
    return puzzle;
  }

  next(kind?: Mistake): Puzzle {
    const [tries, today, laid] = [this.#tries, localDate(), this.#laid];
    const id = choose({ mined: this.#mined, own: this.#own, tries, today, laid }, kind);
    const last = this.lastTry({ id });
    if (last?.day === today && last.outcome === "open") return this.take(id) as Puzzle;
    return this.take(id, typeof id === "number" && last ? "repeat" : "new") as Puzzle;
  }

  lastTry({ id }: Pick<Puzzle, "id">): Try | undefined {
    return this.#tries.filter(({ puzzle }) => puzzle === id).at(-1);
  }

  /** Whatever happens in one of the player's own puzzles, except a skip, is help with its deal. */
  note(puzzle: Puzzle, what: Happening): void {
    const { id, level } = puzzle;
    const { start } = this.#own.find((own) => own.id === id) ?? {};
    if (start && what !== "skipped") {
      this.#unaided.delete(start);
      void noteHelp({ game: this.game.name, start });
    }
    const result = { puzzle: id, level, day: localDate(), what, at: Date.now() };
    const last = this.lastTry(puzzle);
    if (this.#results.has(keyOf(result)) || (last?.day === result.day && isSolved(last))) return;
    this.#results.set(keyOf(result), result);
    void noteResult(this.game.name, result);
    this.#addUp();
  }

  /** Two mistakes in one position make one puzzle, the later's. */
  #puzzlesOf(mistakes: OwnMistake[]): OwnPuzzle[] {
    const puzzles = mistakes.flatMap((mistake) => ownPuzzle(this.game, mistake) ?? []);
    return [...new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])).values()];
  }

  #addUp(): void {
    this.#tries = triesOf(this.#results.values());
    this.changed.send();
  }
}
