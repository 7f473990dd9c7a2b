import type { Game, Start } from "../engine/types.ts";
import { randomId } from "../lib/random.ts";
import { SAVE_VERSION, type SavedGame } from "./saved-game.ts";

/** A game that nobody has played or stored. */
export function freshGame(game: Game, start: Start, extra: Partial<SavedGame> = {}): SavedGame {
  return {
    version: SAVE_VERSION,
    id: randomId(),
    game: game.name,
    start,
    moves: "",
    cursor: 0,
    ms: 0,
    assisted: false,
    held: [],
    updatedAt: Date.now(),
    revision: 0,
    writer: "",
    ...extra,
  };
}
