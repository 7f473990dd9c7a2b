/** Notes a loss as the player is told of it, so that it does not matter how they leave. */
import { director } from "../../director/director.ts";
import type { Change } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import { countMoves, joinMoves } from "../../engine/notation.ts";
import { gamesOn } from "../../store/games.ts";
import { dealOf, isOnDeal, type Progress, type SavedGame } from "../../store/saved-game.ts";
import { wentThrough } from "../play/launcher.ts";
import * as play from "../play/play.ts";
import { addLoss, type Loss, lossIn } from "./losses.ts";

/** The game on the table, and the first move that was made in it since its last note. */
let fresh: { id: string; from: number } | undefined;
let restarted: Progress | undefined;

function add({ id }: SavedGame, loss: Loss): void {
  const from = fresh?.id === id && fresh.from < countMoves(loss.moves) ? fresh.from : undefined;
  if (from !== undefined) fresh = undefined;
  void addLoss({ ...loss, from });
}

/** Does nothing unless these are the moves of one of the player's games. */
export async function noteLoss(line: Line): Promise<void> {
  const { played, cursor } = line;
  const isOwn = (saved: SavedGame): boolean =>
    cursor > 0 && isOnDeal(saved, dealOf(line)) && wentThrough(saved, played);
  // The game on the table waits for no storage, since the page may be about to close.
  const saved = isOwn(play.saved()) ? play.saved() : (await gamesOn(dealOf(line))).find(isOwn);
  if (saved) add(saved, { ...lossIn(saved, { moves: joinMoves(played), cursor }), told: true });
}

function follow({ cause, moves }: Change): void {
  const saved = play.saved();
  const { id, beforeRestart, cursor } = saved;
  if (cause === "move" && director.mode.name === "playing") {
    const earlier = fresh?.id === id ? fresh.from : Infinity;
    fresh = { id, from: Math.min(earlier, cursor - moves.length) };
  }
  // Whoever restarts may have seen the loss unaided, and the next move erases that line.
  if (beforeRestart && beforeRestart !== restarted) add(saved, lossIn(saved, beforeRestart));
  restarted = beforeRestart;
}

export const startNoting = (): void => director.follow(follow);
