/**
 * The par of each deal: from a game that has it, or else from a Worker that does nothing else.
 * `null` is a deal with no par, and `undefined` one whose par is not known.
 */
import { Solver } from "../../coach/solver.ts";
import { engine } from "../../engine/loaded.ts";
import { joinMoves } from "../../engine/notation.ts";
import { Signal } from "../../lib/signal.ts";
import { findGame } from "../../site/config.ts";
import { gamesOn } from "../../store/games.ts";
import type { Deal, Par } from "../../store/saved-game.ts";
import { saveGame } from "../../store/saving.ts";
import { isValid } from "../../store/validity.ts";
import * as play from "../play/play.ts";

const keyOf = ({ game, start }: Deal): string => `${game} ${start}`;

async function storePar(deal: Deal, par: Par | null): Promise<void> {
  const lacking = (await gamesOn(deal)).filter((saved) => saved.par === undefined);
  await Promise.all(lacking.map((saved) => saveGame({ ...saved, par })));
}

/** A par that was asked for is known. */
export const found = new Signal<Deal & { par: Par | null }>();
const solver = new Solver();
const byDeal = new Map<string, Par | null>();
let queue: Promise<unknown> = Promise.resolve();

export function known(deal: Deal): Par | null | undefined {
  return byDeal.get(keyOf(deal));
}

/** Looks only among the saved games. */
export async function recall(deal: Deal): Promise<Par | null | undefined> {
  if (known(deal) === undefined) {
    const games = await gamesOn(deal);
    const saved = games.find((one) => one.par !== undefined && isValid(one));
    if (saved) byDeal.set(keyOf(deal), saved.par ?? null);
  }
  return tell(deal);
}

/** Works it out if need be. It stays unknown if that is called off, or the Worker fails. */
export async function find(deal: Deal, signal?: AbortSignal): Promise<Par | null | undefined> {
  if ((await recall(deal)) === undefined) {
    // One at a time, so that a second asker gets the first one's answer.
    queue = queue.then(() => workOut(deal, signal)).catch(reportError);
    await queue;
  }
  return known(deal);
}

async function workOut(deal: Deal, signal?: AbortSignal): Promise<void> {
  if (known(deal) !== undefined) return;
  const opening = engine.begin(findGame(deal.game), deal.start);
  const answer = await solver.findPar(opening, signal);
  if (!answer) return;
  const { line = [], atLeast = 0 } = answer;
  byDeal.set(keyOf(deal), line.length ? { moves: joinMoves(line), atLeast } : null);
  tell(deal);
}

function tell({ game, start }: Deal): Par | null | undefined {
  const par = known({ game, start });
  if (par === undefined) return par;
  found.send({ game, start, par });
  play.note({ game, start }, { par });
  void storePar({ game, start }, par);
  return par;
}
