/** Chooses the game for the table. */
import type { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import { joinMoves, splitMoves } from "../../engine/notation.ts";
import type { Link, Move } from "../../engine/types.ts";
import { findGame, gamePage } from "../../site/config.ts";
import { gamesOn, loadGame, unfinishedGames } from "../../store/games.ts";
import {
  type Deal,
  freshGame,
  isFinished,
  isStarted,
  type SavedGame,
} from "../../store/saved-game.ts";
import { withDay } from "../daily/dates.ts";
import { gamesToResume, lastPlayedFirst } from "./last-played.ts";

/** Whether these moves were made in the game. */
export function wentThrough(saved: SavedGame, played: readonly Move[]): boolean {
  const lines = [saved.moves, saved.win?.moves, saved.beforeRestart?.moves];
  return lines.some((line) => `${line}.`.startsWith(`${joinMoves(played)}.`));
}

/** Help, par and a challenge belong to the deal, so a new game has those of the games before it. */
export const nextOn = (deal: Deal, before: SavedGame[], extra?: Partial<SavedGame>): SavedGame =>
  freshGame(deal, {
    assisted: before.some(({ assisted }) => assisted),
    par: before.find(({ par }) => par !== undefined)?.par,
    challenge: before.find(({ challenge }) => challenge)?.challenge,
    ...extra,
  });

/** Nothing if that game is over. One whose win has been undone is not. */
export async function byId(id: string): Promise<SavedGame | undefined> {
  const saved = await loadGame(id);
  if (saved?.game !== gamePage.game || saved.leftAt) return undefined;
  const played = splitMoves(saved.moves).slice(0, saved.cursor);
  const isWon = saved.win && engine.wins(engine.begin(findGame(saved.game), saved.start), played);
  return isWon ? undefined : withDay(saved);
}

/** The game that was last played. With `besides`, the last begun other than that one. */
export async function lastPlayed(besides?: string): Promise<SavedGame | undefined> {
  const games = await gamesToResume();
  return firstOpen(besides ? games.filter((one) => one.id !== besides && isStarted(one)) : games);
}

/** The deal of a level that was left on the table unplayed. */
export async function lastDealt(): Promise<SavedGame | undefined> {
  return firstOpen(lastPlayedFirst(await unfinishedGames()).filter(({ grade }) => grade));
}

export async function linked({ start, daily, afresh }: Link): Promise<SavedGame> {
  const deal = { game: gamePage.game, start };
  const games = lastPlayedFirst(await gamesOn(deal));
  const fresh = withDay(nextOn(deal, games, { daily }));
  // A game begun before the deal's day came is not that day's.
  const alike = games.filter((saved) => withDay(saved).daily === fresh.daily);
  const underWay = afresh ? [] : alike.filter(isStarted);
  const untouched = alike.filter((saved) => !isStarted(saved) && !saved.moves);
  return (await firstOpen([...underWay, ...untouched])) ?? fresh;
}

/**
 * The game in which to play on from `line`, a step of `source`. If those are the moves of a game
 * of the player's, even a finished one, it is that game. Anybody else's moves are help.
 */
export async function takingUp(source: Line, { start, played }: Line): Promise<SavedGame> {
  const deal = { game: gamePage.game, start };
  const games = await gamesOn(deal);
  const own = games.filter((saved) => wentThrough(saved, source.played));
  const unfinished = await firstOpen(own);
  if (unfinished || !played.length) return unfinished ?? linked({ start, afresh: true });
  const finished = own[0] && (await loadGame(own[0].id));
  const handed = { assisted: true, moves: joinMoves(played), cursor: played.length };
  return withDay(finished ?? nextOn(deal, games, handed));
}

async function firstOpen(games: SavedGame[]): Promise<SavedGame | undefined> {
  for (const { id } of games.filter((one) => one.game === gamePage.game && !isFinished(one))) {
    const saved = await byId(id);
    if (saved) return saved;
  }
  return undefined;
}
