/** The puzzles of one game: those that were mined, and the player's own losing positions. */
import { engine } from "../../engine/loaded.ts";
import { DECK, splitMoves } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import {
  type Card,
  type Game,
  MISTAKES,
  type Mistake,
  type Move,
  type Start,
} from "../../engine/types.ts";
import { fingerprint } from "../../lib/fingerprint.ts";
import { config } from "../../site/config.ts";
import { localDate } from "../daily/dates.ts";
import type { OwnMistake } from "../mistakes/mistakes.ts";
import type { PuzzleId } from "./progress.ts";

/** A line of src/docena/analysis/puzzles/GAME.jsonl. Its place there is its number. */
export interface Mined {
  deal: number;
  played: string;
  goal: Card;
  moves: string;
  tempting: Move;
  kind: Mistake;
  level: number;
}

export interface Puzzle {
  id: PuzzleId;
  position: Position;
  goal: Card;
  /** A move that loses. It traps the goal, unless that is a nearer one: see mistakes/goal.ts. */
  tempting: Move;
  kind: Mistake;
  level?: number;
  /** One solution, where it is known beforehand. */
  moves?: Move[];
}

export interface OwnPuzzle extends Puzzle {
  /** When the mistake was made. */
  at: number;
  day: string;
  /** The deal, if to play this is help. */
  start?: Start;
}

export const isMistake = (kind: unknown): kind is Mistake => MISTAKES.includes(kind as Mistake);

export async function fetchCollection(game: Game): Promise<Mined[]> {
  const response = await fetch(config.puzzleFiles?.[game.name] as string);
  if (!response.ok) throw new Error(`the puzzles of ${game.name}: ${response.status}`);
  return response.json();
}

export function minedPuzzle(game: Game, id: number, mined: Mined): Puzzle {
  const { deal, played, moves, ...facts } = mined;
  const position = engine.replay(engine.begin(game, deal), splitMoves(played)).at(-1) as Position;
  return { ...facts, id, position, moves: splitMoves(moves) };
}

/** Nothing for a record from a damaged backup. */
export function ownPuzzle(game: Game, mistake: OwnMistake): OwnPuzzle | undefined {
  const { board, move: tempting, card: goal, kind, at, start } = mistake;
  try {
    const position = engine.begin(game, board);
    engine.play(position, tempting);
    if (!isMistake(kind) || !DECK.includes(goal) || position.isFree(goal)) return undefined;
    const day = localDate(new Date(at));
    return { id: fingerprint(board), position, goal, tempting, kind, at, day, start };
  } catch {
    return undefined;
  }
}
