/** Chooses the game for the table: the one in progress, a linked one, or a new deal. */
import type { Engine } from "../engine/engine.ts";
import { joinMoves } from "../engine/notation.ts";
import type { Game } from "../engine/types.ts";
import { currentGame, gameFrom } from "../store/library.ts";
import type { SavedGame } from "../store/saved-game.ts";
import type { Dealer } from "./dealer.ts";
import type { Link } from "./links.ts";
import { freshGame, type Origin, Session } from "./session.ts";

export class Launcher {
  readonly #engine: Engine;
  readonly #game: Game;
  readonly #dealer: Dealer;

  constructor(engine: Engine, game: Game, dealer: Dealer) {
    this.#engine = engine;
    this.#game = game;
    this.#dealer = dealer;
  }

  newDeal(): Session {
    return this.#session(this.#dealer.deal(), "current");
  }

  async inProgress(): Promise<Session | undefined> {
    const saved = await currentGame(this.#engine, this.#game.name);
    return saved && this.#session(saved, "current");
  }

  /** A link with moves is somebody's game, so whatever is made of it counts as assisted. */
  async linked({ start, daily, moves, afresh, saved: id }: Link): Promise<Session> {
    if (moves) {
      const shown = { daily, moves: joinMoves(moves), cursor: moves.length, assisted: true };
      return this.#session(freshGame(this.#game, start, shown), "link");
    }
    const earlier = afresh ? undefined : await gameFrom(this.#engine, this.#game.name, start, id);
    const saved = earlier ?? freshGame(this.#game, start);
    return this.#session({ ...saved, daily: daily ?? saved.daily }, "link");
  }

  /** The same deal as another game of its own. */
  again({ facts: { start, daily, grade }, origin }: Session): Session {
    return this.#session(freshGame(this.#game, start, { daily, grade }), origin);
  }

  lesson(deal: number): Session {
    return this.#session(freshGame(this.#game, deal), "lesson");
  }

  #session(saved: SavedGame, origin: Origin): Session {
    return new Session(this.#engine, this.#game, saved, origin);
  }
}
