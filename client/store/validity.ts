import { engine } from "../engine/loaded.ts";
import { joinMoves, splitMoves } from "../engine/notation.ts";
import { config, findGame } from "../site/config.ts";
import { isSavedGame, type Par, type SavedGame } from "./saved-game.ts";

/** Whether this is a saved game whose every line of moves can be replayed, and whose par wins. */
export function isValid(value: unknown): value is SavedGame {
  if (!isSavedGame(value)) return false;
  try {
    const start = engine.begin(findGame(value.game), value.start);
    const replays = (line?: { moves: string; cursor?: number }): boolean => {
      const moves = splitMoves(line?.moves ?? "");
      if (moves.length > config.mostMoves || (line?.cursor ?? 0) > moves.length) return false;
      return engine.isLegal(start, moves);
    };
    const holds = ({ moves, atLeast }: Par): boolean => {
      const win = splitMoves(moves);
      const fits = atLeast <= win.length && win.length <= config.mostMoves;
      return fits && joinMoves(win) === moves && engine.wins(start, win);
    };
    return (
      [value, value.beforeRestart, value.win].every(replays) && (!value.par || holds(value.par))
    );
  } catch {
    return false;
  }
}
