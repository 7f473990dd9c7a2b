import type { Engine } from "../engine/engine.ts";
import { splitMoves } from "../engine/notation.ts";
import { config, findGame } from "../shell/config.ts";
import { isSavedGame, type SavedGame } from "./saved-game.ts";

/** Whether this is a saved game whose every line of moves can be replayed. */
export function isSound(engine: Engine, value: unknown): value is SavedGame {
  if (!isSavedGame(value)) return false;
  try {
    const start = engine.begin(findGame(value.game), value.start);
    const replays = (line?: { moves: string; cursor?: number }): boolean => {
      const moves = splitMoves(line?.moves ?? "");
      if (moves.length > config.mostMoves || (line?.cursor ?? 0) > moves.length) return false;
      return engine.isLegal(start, moves);
    };
    return [value, value.beforeRestart, value.win].every(replays);
  } catch {
    return false;
  }
}
