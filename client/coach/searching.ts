/** The work that the Worker does, in slices so that it can be called off. */

import { randomDeal } from "../engine/deals.ts";
import type { Engine, Grade } from "../engine/engine.ts";
import { cardMoved } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Game, Move, Verdict } from "../engine/types.ts";

export interface Question {
  /** How long to search before answering "unknown". */
  ms: number;
  /** Also find a short win or, in a lost position, whether only shuffling is left. */
  wants?: "line" | "dead-end";
}

export interface Answer {
  verdict: Verdict;
  line?: Move[];
  isDeadEnd?: boolean;
}

/** Lets messages in, and tells whether to go on. */
export type Pause = () => Promise<boolean>;

const NODES_A_STEP = 500;
const NODES_TO_SHORTEN = 20_000;
const SLICE_MS = 6;
/** A candidate that takes longer is passed over. */
const CANDIDATE_MS = 60;

/** Brings each safe foundation move forward: a hint that passes over a free ace looks wrong. */
function obviousMovesFirst(engine: Engine, start: Position, win: Move[]): Move[] {
  const line: Move[] = [];
  let [position, rest] = [start, win];
  while (rest.length) {
    const [here, planned] = [position, rest];
    const reordered = engine
      .safeMoves(here)
      .map((safe) => [safe, ...planned.filter((move) => cardMoved(move) !== cardMoved(safe))])
      .find((moves) => moves.length === planned.length && engine.isLegal(here, moves));
    const [move = "", ...others] = reordered ?? planned;
    line.push(move);
    [position, rest] = [engine.play(here, move), others];
  }
  return line;
}

export async function answer(
  engine: Engine,
  position: Position,
  { ms, wants }: Question,
  pause: Pause,
): Promise<Answer> {
  const deadline = performance.now() + ms;
  let sliceEnd = performance.now() + SLICE_MS;
  engine.startSearch(position);
  let state = engine.search(NODES_A_STEP);
  while (state === "searching") {
    if (performance.now() > deadline) return { verdict: "unknown" };
    if (performance.now() > sliceEnd) {
      if (!(await pause())) return { verdict: "unknown" };
      sliceEnd = performance.now() + SLICE_MS;
    }
    state = engine.search(NODES_A_STEP);
  }
  if (state === "winnable" && wants === "line") {
    return {
      verdict: state,
      line: obviousMovesFirst(engine, position, engine.shortWin(NODES_TO_SHORTEN)),
    };
  }
  if (state === "lost" && wants === "dead-end") {
    return { verdict: state, isDeadEnd: engine.isDeadEnd(position) };
  }
  return { verdict: state };
}

export async function findDeal(
  engine: Engine,
  game: Game,
  grade: Grade,
  pause: Pause,
): Promise<number | undefined> {
  while (await pause()) {
    const number = randomDeal();
    const position = engine.begin(game, number);
    const { verdict } = await answer(engine, position, { ms: CANDIDATE_MS }, pause);
    if (verdict === "winnable" && engine.grade(position) === grade) return number;
  }
  return undefined;
}
