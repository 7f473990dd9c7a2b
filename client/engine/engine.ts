/** The page's side of engine/api.c. All the rules are behind it, and none of the searches. */
import { cardMoved, DECK, isMove, moveCode, moveFromCode, targetOf } from "./notation.ts";
import { isFoundation, PACKED_SIZE, Position } from "./position.ts";
import type { Game, Move, Start } from "./types.ts";

/** In the order of `docena.rules.Refusal`; keys of the `refusal` catalogue. */
const REFUSALS = [
  "covered",
  "face-down",
  "already-there",
  "no-such-pile",
  "stays-empty",
  "kings-only",
  "wrong-rank",
  "wrong-colour",
  "out-of-turn",
  "nothing-to-draw",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

const BAD_INPUT = -1;

type RulesExport =
  | `${"position" | "line"}_address`
  | `rules_${"deal" | "moves" | "play" | "score"}`
  | `routine_${"safe_moves" | "finish"}`;
type Exports<Name extends string> = Record<Name | RulesExport, (...args: number[]) => number> & {
  memory: WebAssembly.Memory;
};

export async function compileFrom(address: string): Promise<WebAssembly.Module> {
  // Not compileStreaming: some file hosts send .wasm with the wrong type.
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** `Extra` names the exports that a subclass calls, beyond those of rules.wasm. */
export class Engine<Extra extends string = never> {
  protected readonly exports: Exports<Extra>;

  protected constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as Exports<Extra>;
  }

  static async create(module: WebAssembly.Module): Promise<Engine> {
    return new Engine(await WebAssembly.instantiate(module));
  }

  static async fetch(address: string): Promise<Engine> {
    return Engine.create(await compileFrom(address));
  }

  begin(game: Game, start: Start): Position {
    if (typeof start === "string") return this.#checked(Position.fromBoard(game, start));
    this.exports.rules_deal(game.code, start);
    return new Position(game, this.#bytes.slice());
  }

  moves(position: Position): Move[] {
    this.ask("rules_moves", position);
    return this.line;
  }

  whyNot(position: Position, move: Move): Refusal | undefined {
    return REFUSALS[this.ask("rules_play", position, moveCode(move)) - 1];
  }

  /** The position after a legal move. Throws on any other. */
  play(position: Position, move: Move): Position {
    if (!isMove(move) || this.whyNot(position, move)) throw new Error(`illegal move ${move}`);
    return new Position(position.game, this.#bytes.slice());
  }

  /** The start, then the position after each move. */
  replay(start: Position, moves: readonly Move[]): Position[] {
    const positions = [start];
    for (const move of moves) positions.push(this.play(positions.at(-1) as Position, move));
    return positions;
  }

  /** Whether another move would bring back this very position, so that the move decides nothing. */
  canTakeBack(position: Position, move: Move): boolean {
    const after = this.play(position, move);
    return this.moves(after).some((back) => this.play(after, back).key === position.key);
  }

  isLegal(start: Position, moves: readonly Move[]): boolean {
    return moves.every(isMove) && this.score(start, moves) !== BAD_INPUT;
  }

  /** Whether the moves are legal and leave every card home. It is far quicker than a replay. */
  wins(start: Position, moves: readonly Move[]): boolean {
    if (!this.isLegal(start, moves)) return false;
    const lastTargets = new Map(moves.map((move) => [cardMoved(move), targetOf(move)]));
    return DECK.every((card) => isFoundation(lastTargets.get(card) ?? start.slotOf(card)));
  }

  /** The standard score after a legal line. */
  score(start: Position, moves: readonly Move[]): number {
    this.#bytes.set(start.bytes);
    this.#words(moves.length + 1).set([moves.length, ...moves.map(moveCode)]);
    return this.exports.rules_score();
  }

  /** Foundation moves that cannot lose a winnable game. */
  safeMoves(position: Position): Move[] {
    this.ask("routine_safe_moves", position);
    return this.line;
  }

  /** The rest of the game if it is routine, else nothing. */
  finish(position: Position): Move[] {
    this.ask("routine_finish", position);
    return this.line;
  }

  #checked(position: Position): Position {
    this.ask("rules_moves", position);
    return position;
  }

  protected ask(name: Extra | RulesExport, position: Position, ...args: number[]): number {
    this.#bytes.set(position.bytes);
    const result = this.exports[name](...args);
    if (result === BAD_INPUT) throw new Error(`the engine's ${name} refused its input`);
    return result;
  }

  // Views are made each time, because growing the memory detaches them.
  get #bytes(): Uint8Array {
    const { memory, position_address } = this.exports;
    return new Uint8Array(memory.buffer, position_address(), PACKED_SIZE);
  }

  #words(count: number): Uint16Array {
    return new Uint16Array(this.exports.memory.buffer, this.exports.line_address(), count);
  }

  protected get line(): Move[] {
    const [length = 0] = this.#words(1);
    return Array.from(this.#words(length + 1).subarray(1), moveFromCode);
  }
}
