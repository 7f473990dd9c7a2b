/** All that the solver's page holds, with undo. It is stored at each change: see docs/formats.md. */
import * as v from "valibot";
import { DECK } from "../../engine/notation.ts";
import type { Game, Move } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import { config, findGame } from "../../site/config.ts";
import { readJson, writeText } from "../../store/web-storage.ts";
import { boardOf, type Draft, EMPTY, forGame, isUnknown, slotsOf } from "./draft.ts";
import type { RealGame } from "./real-game.ts";

const KEY = "docena.solver";
/** Version 1 had no unknown cards, and reads the same. */
const VERSION = 2;
const MOST_UNDOS = 200;

interface Snapshot {
  game: string;
  draft: Draft;
  /** The game played from this draft, if it has unknown cards. Undo brings both back. */
  real?: RealGame;
}

/** A win, kept so that the same one is followed after a reload. */
export interface Solution {
  game: string;
  board: string;
  moves: Move[];
  /** How many moves have been followed. Missing until the solution is first opened. */
  step?: number;
}

interface Contents {
  /** Oldest first. Those after `at` can be redone. */
  editions: Snapshot[];
  at: number;
  /** What is in the box for pasting. */
  text: string;
  solution?: Solution;
  /** The last win that was opened and then displaced, in case undo brings its board back. */
  interrupted?: Solution;
  isFollowing: boolean;
}

const KnownCard = v.picklist(DECK);
const Leg = v.object({
  moves: v.array(v.string()),
  chance: v.number(),
  named: v.array(v.object({ at: v.number(), card: KnownCard })),
});

const Stored = v.object({
  version: v.picklist([1, VERSION]),
  editions: v.array(
    v.object({
      game: v.picklist(config.games.map(({ name }) => name)),
      draft: v.object({
        slots: v.record(
          v.string(),
          v.array(v.union([KnownCard, v.pipe(v.string(), v.check<string>(isUnknown))])),
        ),
        turned: v.object({}),
      }),
      real: v.optional(v.object({ legs: v.array(Leg), step: v.number() })),
    }),
  ),
  at: v.number(),
  text: v.string(),
});

function stored(): Contents {
  const found = readJson(KEY);
  if (v.is(Stored, found) && found.editions[found.at]) return found as unknown as Contents;
  const game = config.games[0]?.name as string;
  return { editions: [{ game, draft: EMPTY }], at: 0, text: "", isFollowing: false };
}

export const changed = new Signal();
let contents = stored();

// What follows from the contents.
export let game: Game;
export let draft: Draft;
export let board: string;
export let text: string;
/** The kept win, if it is for exactly this board and game. */
export let solution: Solution | undefined;
export let real: RealGame | undefined;
export let isFollowing: boolean;

const isForThisBoard = (one?: Solution): boolean => one?.game === game.name && one.board === board;

function adopt(next: Contents): void {
  const edition = next.editions[next.at] as Snapshot;
  [contents, game, text] = [next, findGame(edition.game), next.text];
  // A cursor in a slot that this game lacks is no cursor.
  const hasCursor = slotsOf(game).includes(edition.draft.cursor?.slot ?? "");
  draft = hasCursor ? edition.draft : { ...edition.draft, cursor: undefined };
  board = boardOf(draft, game);
  solution = [next.solution, next.interrupted].find(isForThisBoard);
  real = edition.real;
  isFollowing = next.isFollowing && (solution ?? real) !== undefined;
  changed.send();
}

adopt(contents);
addEventListener("storage", ({ key }) => key === KEY && adopt(stored()));

function change(changes: Partial<Contents>): void {
  const next = { ...contents, ...changes, version: VERSION };
  if (!(Object(readJson(KEY)).version > VERSION)) writeText(KEY, JSON.stringify(next));
  adopt(next);
}

/** A change that undo takes back. */
export function edit(next: Draft, name = game.name): void {
  const before = contents.editions.slice(0, contents.at + 1);
  const editions = [...before, { game: name, draft: next }].slice(-MOST_UNDOS);
  change({ editions, at: editions.length - 1, isFollowing: false });
}

export const chooseGame = (name: string): void => edit(forGame(draft, findGame(name)), name);

const amended = (changes: Partial<Snapshot>): Snapshot[] =>
  contents.editions.with(contents.at, { game: game.name, draft, real, ...changes });

/** A change of the cursor alone. */
export function point(next: Draft): void {
  change({ editions: amended({ draft: next }) });
}

/** -1 is undo, and 1 is redo. */
export const canStep = (by: -1 | 1): boolean => contents.at + by in contents.editions;

export function step(by: -1 | 1): void {
  if (canStep(by)) change({ at: contents.at + by });
}

export const keepText = (typed: string): void => change({ text: typed });

export function keepReal(next: RealGame | undefined, follows = isFollowing): void {
  change({ editions: amended({ real: next }), isFollowing: follows });
}

export const stopFollowing = (): void => change({ isFollowing: false });

export function keepSolution(win: Solution | undefined, follows = false): void {
  const interrupted = [contents.solution, contents.interrupted].find(
    (one) => one?.step !== undefined && !isForThisBoard(one),
  );
  change({ solution: win, interrupted, isFollowing: follows });
}
