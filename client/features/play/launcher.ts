/** Chooses the game for the table. It never chooses a finished one. */
import type { Engine } from "../../engine/engine.ts";
import type { Line } from "../../engine/line.ts";
import { joinMoves } from "../../engine/notation.ts";
import type { Game, Move, Start } from "../../engine/types.ts";
import type { DailySchedule } from "../../site/config.ts";
import { freshGame } from "../../store/fresh-game.ts";
import { gamesOn, gamesUnderWay, lastDealt, loadGame } from "../../store/games.ts";
import { type Help, isFinished, isStarted, type SavedGame } from "../../store/saved-game.ts";
import { withDay } from "../daily/dates.ts";
import type { Dealer } from "./dealer.ts";
import type { Link } from "./links.ts";

/**
 * What the next game on a deal inherits from those before it, the newest first. Help stays until a
 * win has paid for it, or giving up would wash it off. A solution cannot be unseen.
 */
function helpFrom(games: SavedGame[]): Help {
  if (games.some((saved) => saved.sawSolution)) return { assisted: true, sawSolution: true };
  return { assisted: Boolean(games[0]?.assisted && !games[0].win?.assisted) };
}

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
  again(saved: SavedGame): SavedGame {
    const { start, daily, grade } = saved;
    return freshGame(this.#game, start, { daily, grade, ...helpFrom([saved]) });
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
    const fresh = withDay(
      this.#schedule,
      freshGame(this.#game, start, { daily, ...helpFrom(games) }),
    );
    // A game begun before the deal's day came is not that day's.
    const alike = games.filter((saved) => withDay(this.#schedule, saved).daily === fresh.daily);
    const underWay = afresh ? [] : alike.filter(isStarted);
    const untouched = alike.filter((saved) => !isStarted(saved) && !saved.moves);
    return (await this.#firstSound([...underWay, ...untouched])) ?? fresh;
  }

  /** The player's unfinished game that went the way of `source`, or else one that is handed `line`. */
  async takingUp(source: Line, { start, played }: Line): Promise<SavedGame> {
    const through = await this.gamesThrough(start, source.played);
    const own = await this.#firstSound(through);
    if (own || !played.length) return own ?? this.linked({ start, afresh: true });
    // Only the moves of a game that the player gave up are theirs to finish, with its time.
    const givenUp = through.some(({ win }) => win) ? undefined : through[0];
    const help = helpFrom(await gamesOn(this.#game.name, start));
    const assisted = help.assisted || (givenUp?.assisted ?? true);
    const handed = {
      ...help,
      assisted,
      moves: joinMoves(played),
      cursor: played.length,
      ms: givenUp?.ms ?? 0,
    };
    return withDay(this.#schedule, freshGame(this.#game, start, handed));
  }

  /** The player's games in which these moves were made. */
  async gamesThrough(start: Start, moves: readonly Move[]): Promise<SavedGame[]> {
    const beginsSo = (line = ""): boolean => `${line}.`.startsWith(`${joinMoves(moves)}.`);
    const games = await gamesOn(this.#game.name, start);
    return games.filter((saved) => beginsSo(saved.moves) || beginsSo(saved.win?.moves));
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
