/** Chooses the game for the table. It only reads, and never chooses a finished game. */
import type { Engine } from "../engine/engine.ts";
import { joinMoves, splitMoves } from "../engine/notation.ts";
import type { Game } from "../engine/types.ts";
import type { DailySchedule } from "../page/config.ts";
import { gamesOn, gamesUnderWay, lastDealt, loadGame } from "../store/games.ts";
import { isFinished, isStarted, type SavedGame } from "../store/saved-game.ts";
import { withDay } from "./daily.ts";
import type { Dealer } from "./dealer.ts";
import { freshGame } from "./fresh-game.ts";
import type { Line } from "./line.ts";
import type { Link } from "./links.ts";

export class Launcher {
  readonly #engine: Engine;
  readonly #game: Game;
  readonly #schedule: DailySchedule;
  readonly #dealer: Dealer;

  constructor(engine: Engine, game: Game, schedule: DailySchedule, dealer: Dealer) {
    this.#engine = engine;
    this.#game = game;
    this.#schedule = schedule;
    this.#dealer = dealer;
  }

  newDeal(): SavedGame {
    return this.#dealer.deal();
  }

  /** The same deal as another game of its own. */
  again({ start, daily, grade }: SavedGame): SavedGame {
    return freshGame(this.#game, start, { daily, grade });
  }

  async byId(id: string): Promise<SavedGame | undefined> {
    return this.#ifOpen(await loadGame(this.#engine, id));
  }

  /** The game under way that was last played, leaving out the one with id `except`. */
  async lastPlayed(except?: string): Promise<SavedGame | undefined> {
    const games = await gamesUnderWay();
    return this.#firstSound(
      games.filter(({ game, id }) => game === this.#game.name && id !== except),
    );
  }

  /** The deal that was left on the table unplayed. */
  async lastDealt(): Promise<SavedGame | undefined> {
    return this.#ifOpen(await lastDealt(this.#engine, this.#game.name));
  }

  async linked({ start, daily, afresh }: Link): Promise<SavedGame> {
    const games = await gamesOn(this.#game.name, start);
    const underWay = afresh ? [] : games.filter(isStarted);
    const untouched = games.filter((saved) => !isStarted(saved) && !saved.moves);
    const earlier = await this.#firstSound([...underWay, ...untouched]);
    // Help stays with a deal until it is won, or giving up would wash it off.
    const assisted = Boolean(games[0]?.assisted && !games[0].win);
    return earlier ?? withDay(this.#schedule, freshGame(this.#game, start, { daily, assisted }));
  }

  /** The player's open game that went this way, or else a new one that is handed these moves. */
  async passingThrough({ start, played }: Line): Promise<SavedGame> {
    if (!played.length) return this.linked({ start, afresh: true });
    const moves = joinMoves(played);
    const games = await gamesOn(this.#game.name, start);
    const own = games.filter(
      (saved) => joinMoves(splitMoves(saved.moves).slice(0, played.length)) === moves,
    );
    const handed = freshGame(this.#game, start, { moves, cursor: played.length, assisted: true });
    return (await this.#firstSound(own)) ?? withDay(this.#schedule, handed);
  }

  async #firstSound(games: SavedGame[]): Promise<SavedGame | undefined> {
    for (const { id } of games.filter((saved) => !isFinished(saved))) {
      const saved = await this.byId(id);
      if (saved) return saved;
    }
    return undefined;
  }

  #ifOpen(saved: SavedGame | undefined): SavedGame | undefined {
    const isOpen = saved?.game === this.#game.name && !isFinished(saved);
    return isOpen ? withDay(this.#schedule, saved) : undefined;
  }
}
