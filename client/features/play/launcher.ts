/** Chooses the game for the table. */
import type { Engine } from "../../engine/engine.ts";
import type { Line } from "../../engine/line.ts";
import { joinMoves } from "../../engine/notation.ts";
import type { Link, Move } from "../../engine/types.ts";
import type { DailySchedule } from "../../site/config.ts";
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
export function wentThrough({ moves, win }: SavedGame, played: readonly Move[]): boolean {
  return [moves, win?.moves].some((line) => `${line}.`.startsWith(`${joinMoves(played)}.`));
}

/** Help and par belong to the deal, so a new game has those of the games before it. */
export const nextOn = (deal: Deal, before: SavedGame[], extra?: Partial<SavedGame>): SavedGame =>
  freshGame(deal, {
    assisted: before.some(({ assisted }) => assisted),
    par: before.find(({ par }) => par !== undefined)?.par,
    ...extra,
  });

export class Launcher {
  readonly #engine: Engine;
  readonly #game: string;
  readonly #schedule: DailySchedule;

  constructor(engine: Engine, game: string, schedule: DailySchedule) {
    this.#engine = engine;
    this.#game = game;
    this.#schedule = schedule;
  }

  /** Nothing if that game is finished. */
  async byId(id: string): Promise<SavedGame | undefined> {
    const saved = await loadGame(this.#engine, id);
    const isOpen = saved?.game === this.#game && !isFinished(saved);
    return isOpen ? withDay(this.#schedule, saved) : undefined;
  }

  /** The game that was last played, leaving out the one with id `except`. */
  async lastPlayed(except?: string): Promise<SavedGame | undefined> {
    return this.#firstOpen((await gamesToResume()).filter(({ id }) => id !== except));
  }

  /** The deal of a level that was left on the table unplayed. */
  async lastDealt(): Promise<SavedGame | undefined> {
    return this.#firstOpen(lastPlayedFirst(await unfinishedGames()).filter(({ grade }) => grade));
  }

  async linked({ start, daily, afresh }: Link): Promise<SavedGame> {
    const deal = { game: this.#game, start };
    const games = lastPlayedFirst(await gamesOn(deal));
    const fresh = withDay(this.#schedule, nextOn(deal, games, { daily }));
    // A game begun before the deal's day came is not that day's.
    const alike = games.filter((saved) => withDay(this.#schedule, saved).daily === fresh.daily);
    const underWay = afresh ? [] : alike.filter(isStarted);
    const untouched = alike.filter((saved) => !isStarted(saved) && !saved.moves);
    return (await this.#firstOpen([...underWay, ...untouched])) ?? fresh;
  }

  /**
   * The game in which to play on from `line`, a step of `source`. If those are the moves of a game
   * of the player's, even a finished one, it is that game. Anybody else's moves are help.
   */
  async takingUp(source: Line, { start, played }: Line): Promise<SavedGame> {
    const deal = { game: this.#game, start };
    const games = await gamesOn(deal);
    const own = games.filter((saved) => wentThrough(saved, source.played));
    const unfinished = await this.#firstOpen(own);
    if (unfinished || !played.length) return unfinished ?? this.linked({ start, afresh: true });
    const finished = own[0] && (await loadGame(this.#engine, own[0].id));
    const handed = { assisted: true, moves: joinMoves(played), cursor: played.length };
    return withDay(this.#schedule, finished ?? nextOn(deal, games, handed));
  }

  async #firstOpen(games: SavedGame[]): Promise<SavedGame | undefined> {
    for (const { id } of games.filter((one) => one.game === this.#game && !isFinished(one))) {
      const saved = await this.byId(id);
      if (saved) return saved;
    }
    return undefined;
  }
}
