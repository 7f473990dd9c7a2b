/** The page's side of engine/api.h. All the rules are behind it. */
import { cardMoved, DECK, isMove, moveCode, moveFromCode, targetOf } from "./notation.ts";
import { isFoundation, PACKED_SIZE, Position } from "./position.ts";
import type { Game, Move, Start, Verdict } from "./types.ts";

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
const SEARCH_STATES = ["searching", "winnable", "lost", "unknown"] as const;

type Export =
  | `${"position" | "line"}_address`
  | `rules_${"deal" | "moves" | "play" | "score"}`
  | `routine_${"safe_moves" | "finish"}`
  | `search_${"start" | "run"}`
  | `shortest_${"run" | "at_least"}`
  | "par_nodes"
  | "is_dead_end"
  | "grade_position";
type Exports = Record<Export, (...args: number[]) => number> & { memory: WebAssembly.Memory };

export class Engine {
  readonly module: WebAssembly.Module;
  readonly #exports: Exports;

  private constructor(module: WebAssembly.Module, instance: WebAssembly.Instance) {
    this.module = module;
    this.#exports = instance.exports as Exports;
  }

  static async create(module: WebAssembly.Module): Promise<Engine> {
    return new Engine(module, await WebAssembly.instantiate(module));
  }

  static async fetch(address: string): Promise<Engine> {
    // Not compileStreaming: some file hosts send .wasm with the wrong type.
    const response = await fetch(address);
    return Engine.create(await WebAssembly.compile(await response.arrayBuffer()));
  }

  begin(game: Game, start: Start): Position {
    if (typeof start === "string") return this.#checked(Position.fromBoard(game, start));
    this.#exports.rules_deal(game.code, start);
    return new Position(game, this.#bytes.slice());
  }

  moves(position: Position): Move[] {
    this.#ask("rules_moves", position);
    return this.#line;
  }

  whyNot(position: Position, move: Move): Refusal | undefined {
    return REFUSALS[this.#ask("rules_play", position, moveCode(move)) - 1];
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
    return this.#exports.rules_score();
  }

  /** Foundation moves that cannot lose a winnable game. */
  safeMoves(position: Position): Move[] {
    this.#ask("routine_safe_moves", position);
    return this.#line;
  }

  /** The rest of the game if it is routine, else nothing. */
  finish(position: Position): Move[] {
    this.#ask("routine_finish", position);
    return this.#line;
  }

  isDeadEnd(position: Position): boolean {
    return this.#ask("is_dead_end", position) === 1;
  }

  grade(position: Position): Grade {
    return GRADES[this.#ask("grade_position", position)] as Grade;
  }

  startSearch(position: Position): void {
    this.#ask("search_start", position);
  }

  search(nodes: number): Verdict | "searching" {
    return SEARCH_STATES[this.#exports.search_run(nodes)] ?? "unknown";
  }

  /** After a win is found, works towards the shortest. Tells whether more nodes could help. */
  shorten(nodes: number): boolean {
    return this.#exports.shortest_run(nodes) === 1;
  }

  /** Right after `shorten`: the best win so far, and a length that no win is under. */
  get shortest(): { line: Move[]; atLeast: number } {
    return { line: this.#line, atLeast: this.#exports.shortest_at_least() };
  }

  /** A par takes up to this many nodes for the verdict, and as many for the shortest win. */
  get parNodes(): number {
    return this.#exports.par_nodes();
  }

  #checked(position: Position): Position {
    this.#ask("rules_moves", position);
    return position;
  }

  #ask(name: Export, position: Position, ...args: number[]): number {
    this.#bytes.set(position.bytes);
    const result = this.#exports[name](...args);
    if (result === BAD_INPUT) throw new Error(`the engine's ${name} refused its input`);
    return result;
  }

  // Views are made each time, because growing the memory detaches them.
  get #bytes(): Uint8Array {
    const { memory, position_address } = this.#exports;
    return new Uint8Array(memory.buffer, position_address(), PACKED_SIZE);
  }

  #words(count: number): Uint16Array {
    return new Uint16Array(this.#exports.memory.buffer, this.#exports.line_address(), count);
  }

  get #line(): Move[] {
    const [length = 0] = this.#words(1);
    return Array.from(this.#words(length + 1).subarray(1), moveFromCode);
  }
}
