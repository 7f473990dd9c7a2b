import type { Solver } from "../../coach/solver.ts";
import type { Engine } from "../../engine/engine.ts";
import { joinMoves } from "../../engine/notation.ts";
import { Signal } from "../../lib/signal.ts";
import { findGame } from "../../site/config.ts";
import { gamesOn } from "../../store/games.ts";
import type { Deal, Par } from "../../store/saved-game.ts";
import { saveGame } from "../../store/saving.ts";
import { isSound } from "../../store/soundness.ts";

const keyOf = ({ game, start }: Deal): string => `${game} ${start}`;

async function storePar(deal: Deal, par: Par | null): Promise<void> {
  const lacking = (await gamesOn(deal)).filter((saved) => saved.par === undefined);
  await Promise.all(lacking.map((saved) => saveGame({ ...saved, par })));
}

/**
 * The par of each deal: from a game that has it, or else from a Worker that does nothing else.
 * `null` is a deal with no par, and `undefined` one whose par is not known.
 */
export class Pars {
  /** A par that was asked for is known. */
  readonly found = new Signal<Deal & { par: Par | null }>();
  readonly #engine: Engine;
  readonly #solver: Solver;
  readonly #known = new Map<string, Par | null>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine, solver: Solver) {
    this.#engine = engine;
    this.#solver = solver;
  }

  known(deal: Deal): Par | null | undefined {
    return this.#known.get(keyOf(deal));
  }

  /** Looks only among the saved games. */
  async recall(deal: Deal): Promise<Par | null | undefined> {
    if (this.known(deal) === undefined) {
      const games = await gamesOn(deal);
      const saved = games.find((one) => one.par !== undefined && isSound(this.#engine, one));
      if (saved) this.#known.set(keyOf(deal), saved.par ?? null);
    }
    return this.#tell(deal);
  }

  /** Works it out if need be. It stays unknown if that is called off, or the Worker fails. */
  async find(deal: Deal, signal?: AbortSignal): Promise<Par | null | undefined> {
    if ((await this.recall(deal)) === undefined) {
      // One at a time, so that a second asker gets the first one's answer.
      this.#queue = this.#queue.then(() => this.#workOut(deal, signal)).catch(reportError);
      await this.#queue;
    }
    return this.known(deal);
  }

  async #workOut(deal: Deal, signal?: AbortSignal): Promise<void> {
    if (this.known(deal) !== undefined) return;
    const opening = this.#engine.begin(findGame(deal.game), deal.start);
    const answer = await this.#solver.findPar(opening, signal);
    if (!answer) return;
    const { line = [], atLeast = 0 } = answer;
    this.#known.set(keyOf(deal), line.length ? { moves: joinMoves(line), atLeast } : null);
    this.#tell(deal);
  }

  #tell({ game, start }: Deal): Par | null | undefined {
    const par = this.known({ game, start });
    if (par === undefined) return par;
    this.found.send({ game, start, par });
    void storePar({ game, start }, par);
    return par;
  }
}
