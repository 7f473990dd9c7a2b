/** The player's game on the table. Each change is stored as it is made. */
import { Line } from "../../engine/line.ts";
import { cardMoved, FOUNDATION, joinMoves, splitMoves, targetOf } from "../../engine/notation.ts";
import { isFoundation } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { findGame } from "../../site/config.ts";
import { loadGame, loadSnapshots } from "../../store/games.ts";
import { canonical, covers, mergeSnapshots, revise } from "../../store/merge.ts";
import {
  type Deal,
  isOnDeal,
  isStarted,
  isUnderWay,
  type Progress,
  type SavedGame,
} from "../../store/saved-game.ts";
import { saveGame } from "../../store/saving.ts";
import { localDate } from "../daily/dates.ts";
import { Clock } from "./clock.ts";
import { noteResumed } from "./last-played.ts";

/** The cards that have come back from a foundation, and not been sent home again. */
function heldAfter(held: Card[], before: Line, after: Line): Card[] {
  const cards = new Set(held);
  for (const move of before.movesTo(after)) {
    const card = cardMoved(move);
    const isHome = isFoundation(after.position.slotOf(card));
    if (isHome && targetOf(move) === FOUNDATION) cards.delete(card);
    else if (!isHome && isFoundation(before.position.slotOf(card))) cards.add(card);
  }
  return [...cards];
}

const progressOf = ({ moves, cursor, automatic }: Line, ms: number): Progress => ({
  moves: joinMoves(moves),
  cursor,
  ms,
  automatic: automatic.length
    ? Object.fromEntries(automatic.map((at) => [at, moves[at] as Move]))
    : undefined,
});

/** Stores the next snapshot of a game. Whatever changes it, the game is no longer given up. */
function stored(game: SavedGame, changes: Partial<SavedGame> = {}): SavedGame {
  const next = revise(game, { leftAt: undefined, ...changes });
  void saveGame(next);
  return next;
}

let current: SavedGame;
/** The game that undo brings back after a new deal, kept at hand so that undo need not wait. */
let replaced: SavedGame | undefined;
export let line: Line;
export let clock = new Clock(0);

export const saved = (): SavedGame => ({ ...current, ms: clock.ms });

/** Whether undo can take back the restart or the new deal that has just happened. */
export const canGoBack = (): boolean =>
  !line.moves.length && Boolean(current.beforeRestart ?? replaced);

function load(game: SavedGame): void {
  const moves = splitMoves(game.moves);
  const automatic = [...moves.keys()].filter((at) => game.automatic?.[at] === moves[at]);
  line = Line.of(findGame(game.game), game.start, moves, { cursor: game.cursor, automatic });
  [current, clock, replaced] = [game, new Clock(game.ms), undefined];
}

/** Puts the first game on the table. */
export function begin(game: SavedGame): void {
  load(game);
  if (!isStarted(game)) void saveGame(game);
}

/** Goes back or forward along the line. */
export function seek(next: Line, changes: Partial<SavedGame> = {}): void {
  const { held, assisted, win, ms } = saved();
  const won = next.position.isWon
    ? { at: Date.now(), moves: joinMoves(next.played), ms, assisted }
    : undefined;
  const progress = { ...progressOf(next, ms), held: heldAfter(held, line, next) };
  current = stored(current, { ...progress, ...changes, win: win ?? won });
  line = next;
}

/** Goes to a line in which the player has made a move. */
export function move(next: Line): void {
  const beginning = isStarted(current) ? {} : { startedAt: Date.now(), startedOn: localDate() };
  replaced = undefined;
  const { beforeRestart, earlierMs = 0 } = current;
  const earlier = beforeRestart && { earlierMs: earlierMs + beforeRestart.ms };
  seek(next, { ...beginning, ...earlier, replaces: undefined, beforeRestart: undefined });
}

export function restart(): void {
  const opening = { moves: "", cursor: 0, ms: 0, automatic: undefined, held: [] };
  load(stored(current, { ...opening, beforeRestart: progressOf(line, clock.ms) }));
}

export function saveClock(): void {
  if (clock.ms !== current.ms) void saveGame(saved());
}

/** Takes the game off the table. A deal that was never played is not kept. */
function putAway({ givesUp }: { givesUp: boolean }): SavedGame {
  const isLeft = !current.win && (givesUp || !isStarted(current));
  if (isLeft) return stored(saved(), { leftAt: Date.now() });
  saveClock();
  return saved();
}

/** Sets the game on the table aside for another. One that was given up is under way again. */
export function open(game: SavedGame): void {
  if (game.id !== current.id) {
    putAway({ givesUp: false });
    load(isUnderWay(game) || game.win ? game : stored(game));
  }
  if (isUnderWay(current)) noteResumed(game.id);
}

/** Puts a new game on the table, which undo takes back. With `givesUp`, the old one is lost. */
export function replaceWith(fresh: SavedGame, { givesUp }: { givesUp: boolean }): void {
  const old = putAway({ givesUp });
  // After two slips in a row, the game worth going back to is the one that was played.
  const back = replaced ?? old;
  load(stored(fresh, { replaces: isStarted(back) && back.leftAt ? back.id : undefined }));
  replaced = back;
}

/** Takes back a restart or a new deal. */
export function goBack(): void {
  const { beforeRestart } = current;
  const progress = { automatic: undefined, ...beforeRestart, beforeRestart: undefined };
  if (beforeRestart) load(stored(current, progress));
  else if (replaced) open(replaced);
}

/** Help, par or a challenge, which hold for the deal whatever is played on it. */
export function note(
  deal: Deal,
  facts: Partial<Pick<SavedGame, "assisted" | "par" | "challenge">>,
): void {
  if (replaced && isOnDeal(replaced, deal)) replaced = { ...replaced, ...facts };
  const noted = { ...current, ...facts };
  if (!isOnDeal(noted, deal) || canonical(noted) === canonical(current)) return;
  current = noted;
  void saveGame(noted);
}

/** Takes up what another tab or a backup has stored. Tells whether that changes the table. */
export async function catchUp(): Promise<boolean> {
  const { id, updatedAt, replaces } = current;
  const snapshots = await loadSnapshots(id);
  const back = replaced ?? (replaces ? await loadGame(replaces) : undefined);
  if (updatedAt !== current.updatedAt || id !== current.id) return false;
  const [before, couldGoBack] = [saved(), canGoBack()];
  const latest = mergeSnapshots([...snapshots, before]).find((snapshot) =>
    covers(snapshot, before),
  ) as SavedGame;
  const hasMoved = latest.updatedAt !== updatedAt || latest.moves !== before.moves;
  if (hasMoved) load(latest);
  else clock.add(latest.ms - before.ms);
  [current, replaced] = [latest, isStarted(latest) ? undefined : back];
  if (latest.id !== id) noteResumed(latest.id);
  return hasMoved || latest.id !== id || couldGoBack !== canGoBack();
}
