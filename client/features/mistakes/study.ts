/** Finds the mistakes in games that were lost and never reviewed. */
import { Coach } from "../../coach/coach.ts";
import { Solver } from "../../coach/solver.ts";
import { engine } from "../../engine/loaded.ts";
import { splitMoves } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Game } from "../../engine/types.ts";
import { type Abandoned, noteStudied, unstudiedLines } from "./abandoned.ts";
import { noteMistake } from "./mistakes.ts";

function historyOf(game: Game, { start, moves }: Abandoned): Position[] {
  try {
    return engine.replay(engine.begin(game, start), splitMoves(moves));
  } catch {
    return [];
  }
}

/** A Worker of its own, so that no verdict queues behind this. */
const solver = new Solver({ isOccasional: true });

export async function studyLosses(game: Game, signal: AbortSignal): Promise<void> {
  const coach = new Coach(solver, solver);
  for (const line of await unstudiedLines(game.name)) {
    const history = historyOf(game, line);
    if (!history.length) continue;
    const { lastWinnable, firstLost } = await coach.turningPoint(history, signal);
    const [before, move] = [history[lastWinnable], splitMoves(line.moves)[lastWinnable]];
    if (before && move && firstLost === lastWinnable + 1) {
      const why = await solver.why(before, move, signal);
      if (why === undefined) return;
      if (why) await noteMistake(before, move, why, { at: line.at, start: line.start });
    }
    // With nothing proved at all, it is the solver that is missing.
    if (signal.aborted || (lastWinnable < 0 && firstLost === history.length)) return;
    await noteStudied(line);
  }
}
