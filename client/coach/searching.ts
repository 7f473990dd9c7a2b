/** The work that the Worker does, in slices so that it can be called off. */

import { randomDeal } from "../engine/deals.ts";
import type { Grade } from "../engine/engine.ts";
import { cardMoved } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { SearchEngine } from "../engine/search-engine.ts";
import type { Advice, Card, Game, Judgement, Move, Verdict } from "../engine/types.ts";

export interface Question {
  /** How long to search before answering "unknown". */
  ms: number;
  /** Also find a short win or, in a lost position, whether only shuffling is left. */
  wants?: "line" | "dead-end";
  /** How much work to spend on making that win short. */
  nodes?: number;
}

export interface Answer {
  verdict: Verdict;
  line?: Move[];
  /** Comes with the line: no win has fewer moves. */
  atLeast?: number;
  isDeadEnd?: boolean;
}

/** Lets messages in, and tells whether to go on. */
export type Pause = () => Promise<boolean>;

const NODES_A_STEP = 500;
/** Where nodes are counted, they are spent in the same shares as in Python. */
const NODES_A_SHARE = 5000;
const NODES_FOR_A_LINE = 300_000;
const SLICE_MS = 6;
/** A candidate that takes longer is passed over. */
const CANDIDATE_MS = 60;

/** Brings each safe foundation move forward: a hint that passes over a free ace looks wrong. */
function obviousMovesFirst(engine: SearchEngine, start: Position, win: Move[]): Move[] {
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

/** Calls `step` for as long as it returns true. Tells whether the work is still wanted. */
async function repeat(step: () => boolean, pause: Pause): Promise<boolean> {
  let sliceEnd = performance.now() + SLICE_MS;
  while (step()) {
    if (performance.now() < sliceEnd) continue;
    if (!(await pause())) return false;
    sliceEnd = performance.now() + SLICE_MS;
  }
  return true;
}

/** Searches `nodes` at a time, until the verdict or until `mayGoOn` says no. */
async function decide(
  engine: SearchEngine,
  position: Position,
  nodes: number,
  mayGoOn: () => boolean,
  pause: Pause,
): Promise<Verdict> {
  let verdict: Verdict = "unknown";
  engine.startSearch(position);
  await repeat(() => {
    const state = engine.search(nodes);
    if (state !== "searching") verdict = state;
    return state === "searching" && mayGoOn();
  }, pause);
  return verdict;
}

/** The shortest win that `nodes` more find, from the position just proved winnable. */
async function shortWin(
  engine: SearchEngine,
  position: Position,
  nodes: number,
  pause: Pause,
): Promise<Answer> {
  const hasNodes = allowance(nodes);
  const isWanted = await repeat(() => engine.shorten(NODES_A_SHARE) && hasNodes(), pause);
  if (!isWanted) return { verdict: "winnable" };
  const { line, atLeast } = engine.shortest;
  return { verdict: "winnable", line: obviousMovesFirst(engine, position, line), atLeast };
}

/** A function that spends one share of `nodes`, and tells whether any are left. */
function allowance(nodes: number): () => boolean {
  let shares = Math.ceil(nodes / NODES_A_SHARE);
  return () => --shares > 0;
}

export async function answer(
  engine: SearchEngine,
  position: Position,
  { ms, wants, nodes = NODES_FOR_A_LINE }: Question,
  pause: Pause,
): Promise<Answer> {
  const deadline = performance.now() + ms;
  const hasTime = (): boolean => performance.now() < deadline;
  const verdict = await decide(engine, position, NODES_A_STEP, hasTime, pause);
  if (verdict === "winnable" && wants === "line") return shortWin(engine, position, nodes, pause);
  if (verdict === "lost" && wants === "dead-end") {
    return { verdict, isDeadEnd: engine.isDeadEnd(position) };
  }
  return { verdict };
}

/** The work of `docena.par`. It counts nodes and never time, so every device gets one answer. */
export async function findPar(
  engine: SearchEngine,
  position: Position,
  pause: Pause,
): Promise<Answer> {
  const nodes = engine.parNodes;
  const verdict = await decide(engine, position, NODES_A_SHARE, allowance(nodes), pause);
  return verdict === "winnable" ? shortWin(engine, position, nodes, pause) : { verdict };
}

/** The work of `docena.advise`. */
export async function advise(
  engine: SearchEngine,
  position: Position,
  unseen: Card[],
  pause: Pause,
): Promise<Advice> {
  engine.startAdvice(position, unseen);
  await repeat(() => engine.improveAdvice(), pause);
  return engine.advice;
}

export async function judge(
  engine: SearchEngine,
  start: Position,
  moves: Move[],
  pause: Pause,
): Promise<Judgement> {
  const judgement = engine.startJudging(start);
  await repeat(() => {
    const move = moves[judgement.chances.length - 1];
    if (move) engine.judge(move, judgement);
    return Boolean(move);
  }, pause);
  return judgement;
}

export async function findDeal(
  engine: SearchEngine,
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
