import type { Engine } from "../engine/engine.ts";
import { cardMoved } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Game, Move } from "../engine/types.ts";
import { config } from "../shell/config.ts";
import { Signal } from "../shell/signal.ts";
import { settings } from "../store/settings.ts";
import type { Session } from "./session.ts";

export interface Change {
  /** `deal` opens an unplayed game and `open` any other; `mirror` follows another tab. */
  cause: "deal" | "open" | "mirror" | "move" | "finish" | "undo" | "redo" | "rewind" | "restart";
  /** The moves that were made or, for `undo`, taken back. */
  moves: Move[];
}

/** The game on the table. Every change goes through here, and everything else listens. */
export class Play {
  readonly engine: Engine;
  readonly game: Game;
  readonly changed = new Signal<Change>();
  /** Something that is stored about a game has changed, though its cards have not. */
  readonly noted = new Signal<Session>();
  #session: Session;
  /** The game that a new one replaced, which undo brings back until a move is made. */
  #replaced: Session | undefined;

  constructor(engine: Engine, session: Session) {
    this.engine = engine;
    this.game = session.start.game;
    this.#session = session;
  }

  get session(): Session {
    return this.#session;
  }

  get position(): Position {
    return this.#session.position;
  }

  get canUndo(): boolean {
    return Boolean(this.#session.cursor || this.#session.facts.beforeRestart || this.#replaced);
  }

  /** Whether the line is as long as a save or a link can hold. */
  get isFull(): boolean {
    return this.#session.cursor >= config.mostMoves;
  }

  open(session: Session, cause: Change["cause"] = session.cursor ? "open" : "deal"): void {
    this.#replaced = undefined;
    this.#show(session, cause);
  }

  /** Gives up the game on the table for another. A game that was begun counts as lost. */
  replaceWith(session: Session): void {
    const old = this.#session;
    if (old.origin !== "lesson") {
      old.facts.leftAt = old.facts.win ? undefined : Date.now();
      this.noted.send(old);
      // After two slips in a row, the game worth going back to is the one that was played.
      if (old.facts.startedAt !== undefined || !this.#replaced) this.#replaced = old;
    }
    this.#show(session, "deal");
  }

  /** Plays a legal move, and then any that auto-play adds. */
  move(move: Move, { autoPlay = settings.autoPlay } = {}): void {
    this.#replaced = undefined;
    const moves: Move[] = [];
    let next: Move | undefined = move;
    while (next && !this.isFull) {
      this.#session.play(next);
      moves.push(next);
      next = autoPlay && this.#session.origin !== "lesson" ? this.#safeMove() : undefined;
    }
    this.changed.send({ cause: "move", moves });
  }

  /** The whole rest is played, and so saved as a win, before any card flies. */
  finish(): void {
    const moves = this.engine.finish(this.position);
    if (!moves.length || this.#session.cursor + moves.length > config.mostMoves) return;
    for (const move of moves) this.#session.play(move);
    this.changed.send({ cause: "finish", moves });
  }

  undo(): void {
    const session = this.#session;
    const move = session.lastMove;
    if (move) {
      session.seek(session.cursor - 1);
      this.changed.send({ cause: "undo", moves: [move] });
    } else if (session.facts.beforeRestart) {
      session.undoRestart();
      this.changed.send({ cause: "undo", moves: [] });
    } else if (this.#replaced) {
      const back = this.#replaced;
      session.facts.leftAt = Date.now();
      this.noted.send(session);
      this.open(back, "undo");
    }
  }

  redo(): void {
    const move = this.#session.nextMove;
    if (!move) return;
    this.#session.play(move);
    this.changed.send({ cause: "redo", moves: [move] });
  }

  /** Goes back to where the coach has pointed. The moves since can still be redone. */
  rewind(cursor: number): void {
    this.#session.facts.assisted = true;
    this.#session.seek(cursor);
    this.changed.send({ cause: "rewind", moves: [] });
  }

  restart(): void {
    if (!this.#session.cursor) return;
    this.#session.restart();
    this.changed.send({ cause: "restart", moves: [] });
  }

  markAssisted(): void {
    if (this.#session.facts.assisted) return;
    this.#session.facts.assisted = true;
    this.noted.send(this.#session);
  }

  #safeMove(): Move | undefined {
    const { held } = this.#session.facts;
    return this.engine.safeMoves(this.position).find((move) => !held.includes(cardMoved(move)));
  }

  #show(session: Session, cause: Change["cause"]): void {
    this.#session.clock.run(false);
    this.#session = session;
    this.changed.send({ cause, moves: [] });
  }
}
