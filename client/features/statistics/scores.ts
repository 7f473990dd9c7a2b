/** The score of a win in Klondike. It is never stored, since the win's moves give it. */
import { engine } from "../../engine/loaded.ts";
import { splitMoves } from "../../engine/notation.ts";
import { yieldToBrowser } from "../../lib/yield.ts";
import { config, findGame } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import type { Deal, SavedGame } from "../../store/saved-game.ts";
import { outcomeOf } from "./statistics.ts";

const GAMES_AT_A_TIME = 250;

/** Nothing in a game without scores, or if the save is damaged: lists of games are not replayed. */
export function scoreOf({ game, start }: Deal, joined: string): number | undefined {
  const rules = findGame(game);
  if (!rules.draw) return undefined;
  const moves = splitMoves(joined);
  if (moves.length > config.mostMoves) return undefined;
  try {
    const score = engine.score(engine.begin(rules, start), moves);
    return score < 0 ? undefined : score;
  } catch {
    return undefined;
  }
}

/** Empty if the win has no score. */
export function scoreText(deal: Deal, { moves }: { moves: string }): string {
  const count = scoreOf(deal, moves);
  return count === undefined ? "" : t("table.score", { count });
}

/** As with every record, only a win without help counts. */
const countedScore = (saved: SavedGame): number | undefined =>
  saved.win && outcomeOf(saved) === "won" ? scoreOf(saved, saved.win.moves) : undefined;

/** Replaying thousands of wins takes a while, so it lets the page go on meanwhile. */
export async function bestScore(games: SavedGame[]): Promise<number | undefined> {
  let best: number | undefined;
  for (const [at, saved] of games.entries()) {
    if (at && at % GAMES_AT_A_TIME === 0) await yieldToBrowser();
    const score = countedScore(saved);
    if (score !== undefined) best = Math.max(best ?? 0, score);
  }
  return best;
}

/** It stops at the first game that scored as much, so most wins replay only a few. */
export function outscores(won: SavedGame, others: SavedGame[]): boolean {
  const score = countedScore(won);
  return score !== undefined && others.every((saved) => (countedScore(saved) ?? -1) < score);
}
