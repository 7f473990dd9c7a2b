/** A game as the browser stores it, and as backups hold it: see docs/formats.md. */
import * as v from "valibot";
import { GRADES } from "../engine/engine.ts";
import type { Line } from "../engine/line.ts";
import { countMoves } from "../engine/notation.ts";
import { randomId } from "../lib/random.ts";
import { Amount, Count, Day, Start } from "./shapes.ts";

export const SAVE_VERSION = 1;

const Progress = v.object({
  /** Joined with dots. The first `cursor` are played, and the rest can be redone. */
  moves: v.string(),
  cursor: Count,
  ms: Amount,
  /** By index, the moves that followed a tap by themselves. One that is not in `moves` is stale. */
  automatic: v.optional(v.record(v.string(), v.string())),
});

const Win = v.object({ at: Amount, moves: v.string(), ms: Amount, assisted: v.boolean() });

/** The shortest win of a deal that a fixed amount of work finds. No win is under `atLeast`. */
const Par = v.object({ moves: v.string(), atLeast: Count });

/** A friend's result on the same deal, from a link that was opened `at` that time. */
export const ChallengeShape = v.object({
  moves: v.pipe(Count, v.minValue(1)),
  seconds: v.optional(Count),
  points: v.optional(Count),
  assisted: v.boolean(),
  nickname: v.string(),
  at: Amount,
});

const SavedGame = v.object({
  ...Progress.entries,
  version: v.literal(SAVE_VERSION),
  id: v.string(),
  game: v.string(),
  start: Start,
  /** The player has been shown help on this deal. */
  assisted: v.boolean(),
  /** Cards that the player brought back from a foundation, which auto-play leaves alone. */
  held: v.array(v.string()),
  grade: v.optional(v.picklist(GRADES)),
  /** The date whose daily deal this is. */
  daily: v.optional(Day),
  /** When the first move was made, and its date by the player's calendar at the time. */
  startedAt: v.optional(Amount),
  startedOn: v.optional(Day),
  /** When a card last moved, or the game was given up. */
  updatedAt: Amount,
  /** When the player gave it up for a new game. */
  leftAt: v.optional(Amount),
  /** Until the first move, the id of the game that was given up for this one. */
  replaces: v.optional(v.string()),
  /** It stands even if the player undoes it. */
  win: v.optional(Win),
  /** Missing until it is worked out, and `null` if the deal is lost or undecided. */
  par: v.nullish(Par),
  challenge: v.optional(ChallengeShape),
  beforeRestart: v.optional(Progress),
  /** The time of the attempts that were restarted, and can no longer be gone back to. */
  earlierMs: v.optional(Amount),
  /** Hashes of the moves that were played and then replaced by others: see merge.ts. */
  dropped: v.optional(v.array(Count)),
  /** Version 1 of the format requires these two. Nothing reads them. */
  revision: Amount,
  writer: v.string(),
});

export type Progress = v.InferOutput<typeof Progress>;
export type Win = v.InferOutput<typeof Win>;
export type Par = v.InferOutput<typeof Par>;
export type SavedGame = v.InferOutput<typeof SavedGame>;
export type Deal = Pick<SavedGame, "game" | "start">;

/** A game that nobody has played or stored. */
export const freshGame = ({ game, start }: Deal, extra: Partial<SavedGame> = {}): SavedGame => ({
  version: SAVE_VERSION,
  id: randomId(),
  game,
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
});

/** Checks the shape only. `isValid` also replays the moves. */
export const isSavedGame = (value: unknown): value is SavedGame => v.is(SavedGame, value);

export const isStarted = (saved: SavedGame): boolean => saved.startedAt !== undefined;

export const isFinished = ({ win, leftAt }: SavedGame): boolean => Boolean(win ?? leftAt);

export const isUnderWay = (saved: SavedGame): boolean => isStarted(saved) && !isFinished(saved);

/** Nothing about it is worth keeping once it has left the table. */
export const isUntouched = (saved: SavedGame): boolean => !isStarted(saved) && !saved.assisted;

export const dealOf = ({ opening, start }: Line): Deal => ({ game: opening.game.name, start });

export const isOnDeal = (saved: Deal, { game, start }: Deal): boolean =>
  saved.game === game && saved.start === start;

export const newestFirst = (a: SavedGame, b: SavedGame): number => b.updatedAt - a.updatedAt;

/** Without help before with it, then by moves, then by time. */
export const bestFirst = (a: Win, b: Win): number =>
  Number(a.assisted) - Number(b.assisted) ||
  countMoves(a.moves) - countMoves(b.moves) ||
  a.ms - b.ms ||
  a.at - b.at;
