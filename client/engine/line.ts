import { engine } from "./loaded.ts";
import type { Position } from "./position.ts";
import type { Game, Move, Start } from "./types.ts";

/**
 * A start, a line of moves, and how far along it the table is. It never changes: each step gives
 * another line, so whoever holds one has a copy.
 */
export class Line {
  readonly start: Start;
  /** Those played, then those that can be redone. */
  readonly moves: readonly Move[];
  readonly cursor: number;
  /** The indexes of the moves that followed a tap by themselves. */
  readonly automatic: readonly number[];
  /** The start, then the position after each move. */
  readonly positions: readonly Position[];
  #finishing: Move[] | undefined;

  private constructor(parts: Pick<Line, "start" | "moves" | "cursor" | "automatic" | "positions">) {
    this.start = parts.start;
    this.moves = parts.moves;
    this.cursor = parts.cursor;
    this.automatic = parts.automatic;
    this.positions = parts.positions;
  }

  /** The moves must be legal. */
  static of(
    game: Game,
    start: Start,
    moves: readonly Move[] = [],
    { cursor = moves.length, automatic = [] }: Partial<Pick<Line, "cursor" | "automatic">> = {},
  ): Line {
    const positions = engine.replay(engine.begin(game, start), moves);
    return new Line({ start, moves, positions, cursor, automatic });
  }

  get opening(): Position {
    return this.positions[0] as Position;
  }

  get position(): Position {
    return this.positions[this.cursor] as Position;
  }

  get played(): Move[] {
    return this.moves.slice(0, this.cursor);
  }

  /** The start, then the position after each move played. */
  get history(): Position[] {
    return this.positions.slice(0, this.cursor + 1);
  }

  get lastMove(): Move | undefined {
    return this.moves[this.cursor - 1];
  }

  get nextMove(): Move | undefined {
    return this.moves[this.cursor];
  }

  /** The rest of the game if it is routine, else nothing. */
  get finishing(): Move[] {
    this.#finishing ??= engine.finish(this.position);
    return this.#finishing;
  }

  /** One tap: a legal move, and any that follow it by themselves. */
  play(...tap: Move[]): Line {
    const { moves, positions, cursor, automatic } = this;
    const end = cursor + tap.length;
    const isRedo = tap.every((move, at) => move === moves[cursor + at]);
    return new Line({
      ...this,
      moves: isRedo ? moves : [...this.played, ...tap],
      positions: isRedo
        ? positions
        : [...positions.slice(0, cursor), ...engine.replay(this.position, tap)],
      cursor: end,
      automatic: [
        ...automatic.filter((at) => at < cursor || (isRedo && at > end)),
        ...tap.map((_, at) => cursor + at).slice(1),
      ],
    });
  }

  seek(cursor: number): Line {
    return new Line({ ...this, cursor: Math.max(0, Math.min(this.moves.length, cursor)) });
  }

  /** Back by one tap. */
  undo(): Line {
    let cursor = this.cursor - 1;
    while (this.automatic.includes(cursor)) cursor--;
    return this.seek(cursor);
  }

  /** Forward by one tap. */
  redo(): Line {
    let cursor = this.cursor + 1;
    while (this.automatic.includes(cursor)) cursor++;
    return this.seek(cursor);
  }

  /** Goes to where `other`, which has the same start, stands. What can still be redone is kept. */
  follow(other: Line): Line {
    const parting = other.played.findIndex((move, at) => move !== this.moves[at]);
    const shared = this.seek(parting < 0 ? other.cursor : parting);
    return other.played.slice(shared.cursor).reduce((line, move) => line.play(move), shared);
  }

  /** The moves made or taken back between here and `other`, a step of this line. */
  movesTo(other: Line): Move[] {
    const [from, to] = [this.cursor, other.cursor];
    return from < to ? other.moves.slice(from, to) : this.moves.slice(to, from);
  }
}
