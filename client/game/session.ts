import type { Engine } from "../engine/engine.ts";
import { cardMoved, FOUNDATION, joinMoves, splitMoves, targetOf } from "../engine/notation.ts";
import { isFoundation, type Position } from "../engine/position.ts";
import type { Game, Move, Start } from "../engine/types.ts";
import { randomId } from "../shell/random.ts";
import { type Progress, SAVE_VERSION, type SavedGame } from "../store/saved-game.ts";
import { Clock } from "./clock.ts";

/** How a game came to the table: as the game in progress, by a link, or as an unsaved lesson. */
export type Origin = "current" | "link" | "lesson";

export function freshGame(game: Game, start: Start, extra: Partial<SavedGame> = {}): SavedGame {
  return {
    version: SAVE_VERSION,
    id: randomId(),
    game: game.name,
    start,
    moves: "",
    cursor: 0,
    ms: 0,
    assisted: false,
    held: [],
    updatedAt: Date.now(),
    revision: 0,
    writer: "",
    ...extra,
  };
}

/** One game: its start, a line of moves, and how far along that line the player is. */
export class Session {
  readonly origin: Origin;
  readonly start: Position;
  /** Everything that is stored except the progress, which undo and redo change. */
  readonly facts: Omit<SavedGame, keyof Progress>;
  clock = new Clock(0);
  readonly #engine: Engine;
  #moves: Move[] = [];
  #positions: Position[] = [];
  #cursor = 0;

  constructor(engine: Engine, game: Game, saved: SavedGame, origin: Origin) {
    const { moves, cursor, ms, ...facts } = saved;
    this.#engine = engine;
    this.origin = origin;
    this.facts = facts;
    this.start = engine.begin(game, saved.start);
    this.#load({ moves, cursor, ms });
  }

  get saved(): SavedGame {
    return { ...this.facts, ...this.#progress };
  }

  get cursor(): number {
    return this.#cursor;
  }

  get position(): Position {
    return this.#positions[this.#cursor] as Position;
  }

  get played(): Move[] {
    return this.#moves.slice(0, this.#cursor);
  }

  /** The start, then the position after each move played. */
  get history(): Position[] {
    return this.#positions.slice(0, this.#cursor + 1);
  }

  get lastMove(): Move | undefined {
    return this.#moves[this.#cursor - 1];
  }

  /** The move that redo would play. */
  get nextMove(): Move | undefined {
    return this.#moves[this.#cursor];
  }

  /** The move must be legal. */
  play(move: Move): void {
    if (move !== this.nextMove) {
      const after = this.#engine.play(this.position, move);
      this.#moves.splice(this.#cursor, Infinity, move);
      this.#positions.splice(this.#cursor + 1, Infinity, after);
    }
    this.facts.startedAt ??= Date.now();
    this.seek(this.#cursor + 1);
  }

  /** Goes back or forward along the line. */
  seek(cursor: number): void {
    const before = this.position;
    const passed = this.#moves.slice(
      Math.min(cursor, this.#cursor),
      Math.max(cursor, this.#cursor),
    );
    this.#cursor = cursor;
    this.#holdCardsBroughtBack(before, passed);
    if (this.position.isWon && !this.facts.win && this.facts.startedAt !== undefined) {
      const { assisted } = this.facts;
      this.facts.win = {
        at: Date.now(),
        moves: joinMoves(this.played),
        ms: this.clock.ms,
        assisted,
      };
    }
  }

  restart(): void {
    this.facts.beforeRestart = this.#progress;
    this.facts.held = [];
    this.#load({ moves: "", cursor: 0, ms: 0 });
  }

  undoRestart(): void {
    if (this.facts.beforeRestart) this.#load(this.facts.beforeRestart);
    this.facts.beforeRestart = undefined;
  }

  get #progress(): Progress {
    return { moves: joinMoves(this.#moves), cursor: this.#cursor, ms: this.clock.ms };
  }

  #load({ moves, cursor, ms }: Progress): void {
    this.#moves = splitMoves(moves);
    this.#positions = this.#engine.replay(this.start, this.#moves);
    this.#cursor = cursor;
    this.clock = new Clock(ms);
  }

  #holdCardsBroughtBack(before: Position, passed: Move[]): void {
    const held = new Set(this.facts.held);
    for (const move of passed) {
      const card = cardMoved(move);
      const isHome = isFoundation(this.position.slotOf(card));
      if (isHome && targetOf(move) === FOUNDATION) held.delete(card);
      else if (!isHome && isFoundation(before.slotOf(card))) held.add(card);
    }
    this.facts.held = [...held];
  }
}
