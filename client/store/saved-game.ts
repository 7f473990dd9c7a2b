/** A game as the browser stores it, and as backups hold it: see docs/formats.md. */
import { GRADES, type Grade } from "../engine/engine.ts";
import type { Card, Move, Start } from "../engine/types.ts";
import {
  isAmount,
  isCount,
  isDay,
  isFlag,
  isObject,
  isStart,
  isText,
  optional,
  shaped,
} from "./shapes.ts";

/**
 * A tab of the first release takes any other version for damage, and keeps fields that it does
 * not know. So a new field is optional, and a new version needs a new version of the database.
 */
export const SAVE_VERSION = 1;

/** Moves joined with dots, how many of them are played (the rest can be redone), and the time. */
export interface Progress {
  moves: string;
  cursor: number;
  ms: number;
  /** By index, the moves that followed a tap by themselves. One that is not in `moves` is stale. */
  automatic?: Record<number, Move>;
}

export interface Win {
  at: number;
  moves: string;
  ms: number;
  assisted: boolean;
}

/** The shortest win of a deal that a fixed amount of work finds. */
export interface Par {
  moves: string;
  /** No win has fewer moves. Par is proved the shortest when it has this many. */
  atLeast: number;
}

export interface SavedGame extends Progress {
  version: typeof SAVE_VERSION;
  id: string;
  game: string;
  start: Start;
  assisted: boolean;
  /** The player has seen a whole win of this deal, so no later game on it is unaided. */
  sawSolution?: boolean;
  /** Cards that the player brought back from a foundation, which auto-play leaves alone. */
  held: Card[];
  grade?: Grade;
  /** The date whose daily deal this is. */
  daily?: string;
  /** When the first move was made. */
  startedAt?: number;
  /** The date of the first move, by the player's calendar at the time. */
  startedOn?: string;
  /** When a card last moved, or the game was given up. */
  updatedAt: number;
  /** When the player gave it up for a new game. */
  leftAt?: number;
  /** The id of the game that undo brings back, until the first move. */
  replaces?: string;
  /** The first win. It stands even if the player undoes it. */
  win?: Win;
  /** Missing until it is worked out, and `null` if the deal is lost or undecided. */
  par?: Par | null;
  beforeRestart?: Progress;
  /** Counts changes; with `writer`, the tab that made the last one, it shows a clash. */
  revision: number;
  writer: string;
}

export type Deal = Pick<SavedGame, "game" | "start">;
export type Help = Pick<SavedGame, "assisted" | "sawSolution">;

const PROGRESS = {
  moves: isText,
  cursor: isCount,
  ms: isAmount,
  automatic: optional(isObject),
};

const PAR = shaped({ moves: isText, atLeast: isCount });

const SAVED_GAME = shaped({
  ...PROGRESS,
  version: (value) => value === SAVE_VERSION,
  id: isText,
  game: isText,
  start: isStart,
  assisted: isFlag,
  sawSolution: optional(isFlag),
  held: (value) => Array.isArray(value) && value.every(isText),
  grade: optional((value) => GRADES.includes(value as Grade)),
  daily: optional(isDay),
  startedAt: optional(isAmount),
  startedOn: optional(isDay),
  updatedAt: isAmount,
  leftAt: optional(isAmount),
  replaces: optional(isText),
  win: optional(shaped({ at: isAmount, moves: isText, ms: isAmount, assisted: isFlag })),
  par: optional((value) => value === null || PAR(value)),
  beforeRestart: optional(shaped(PROGRESS)),
  revision: isAmount,
  writer: isText,
});

/** Checks the shape only. `isSound` also replays the moves. */
export const isSavedGame = (value: unknown): value is SavedGame => SAVED_GAME(value);

export const isStarted = (saved: SavedGame): boolean => saved.startedAt !== undefined;

export const isFinished = ({ win, leftAt }: SavedGame): boolean => Boolean(win ?? leftAt);

export const isUnderWay = (saved: SavedGame): boolean => isStarted(saved) && !isFinished(saved);

/** A game keeps the par that it has. */
export const withPar = (saved: SavedGame, par: SavedGame["par"]): SavedGame =>
  saved.par === undefined && par !== undefined ? { ...saved, par } : saved;

export const newestFirst = (a: SavedGame, b: SavedGame): number => b.updatedAt - a.updatedAt;
