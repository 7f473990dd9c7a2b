/** Finds the mistakes in games that were lost and never reviewed. */
import { Coach } from "../../coach/coach.ts";
import { Solver } from "../../coach/solver.ts";
import { Line } from "../../engine/line.ts";
import { splitMoves } from "../../engine/notation.ts";
import { type Game, isOpen } from "../../engine/types.ts";
import { type Abandoned, noteStudied, unstudiedLines } from "./abandoned.ts";
import { noteMistake, noteSeenMistakes } from "./mistakes.ts";

/** Notes a line's mistakes. False if the search failed or was called off. */
type Study = (
  line: Line,
  origin: Pick<Abandoned, "at" | "start">,
  signal: AbortSignal,
) => Promise<boolean>;

/** A Worker of its own, so that no verdict queues behind this. */
const solver = new Solver({ isOccasional: true });

function lineOf(game: Game, { start, moves }: Abandoned): Line | undefined {
  try {
    return Line.of(game, start, splitMoves(moves));
  } catch {
    return undefined;
  }
}

const studyOpenGame: Study = async ({ history, moves }, origin, signal) => {
  const { lastWinnable, firstLost } = await new Coach(solver, solver).turningPoint(history, signal);
  const [before, move] = [history[lastWinnable], moves[lastWinnable]];
  if (before && move && firstLost === lastWinnable + 1) {
    const why = await solver.why(before, move, signal);
    if (why === undefined) return false;
    if (why) await noteMistake(before, move, why, origin);
  }
  // With nothing proved at all, it is the solver that is missing.
  return !signal.aborted && (lastWinnable >= 0 || firstLost < history.length);
};

const studyKlondike: Study = async (line, origin, signal) => {
  const judgement = await solver.judge(line.opening, line.played, signal);
  if (judgement) await noteSeenMistakes(line, judgement.mistakes, origin);
  return Boolean(judgement);
};

export async function studyLosses(game: Game, signal: AbortSignal): Promise<void> {
  const study = isOpen(game) ? studyOpenGame : studyKlondike;
  for (const abandoned of await unstudiedLines(game.name)) {
    const [line, { at, start }] = [lineOf(game, abandoned), abandoned];
    if (!line) continue;
    if (!(await study(line, { at, start }, signal))) return;
    await noteStudied(abandoned);
  }
}
