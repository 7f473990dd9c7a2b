/** Finds the mistakes in lost games. */
import { Coach } from "../../coach/coach.ts";
import { LONGEST_LESSON } from "../../coach/page-coach.ts";
import { Solver } from "../../coach/solver.ts";
import { Line } from "../../engine/line.ts";
import { splitMoves } from "../../engine/notation.ts";
import { type Game, isOpen } from "../../engine/types.ts";
import { playedGames } from "../../store/games.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { goalOf } from "./goal.ts";
import { idOf, type Loss, latestLosses, noteStudied, studiedIn } from "./losses.ts";
import { addMistake, mistakesIn, type OwnMistake } from "./mistakes.ts";

/** A loss to search. Its mistakes belong to `deal`. */
type Task = Loss & { deal: OwnMistake["start"] };
type Found = Pick<OwnMistake, "kind" | "card" | "length"> & { step: number };
/** Gives nothing if the search failed or was called off. */
type Search = (line: Line, signal: AbortSignal) => Promise<Found[] | undefined>;

const AT_A_TIME = 20;

/** A Worker of its own, so that no verdict queues behind this. */
const solver = new Solver({ isOccasional: true });

function lineOf(game: Game, { start, moves }: Loss): Line | undefined {
  try {
    return Line.of(game, start, splitMoves(moves));
  } catch {
    return undefined;
  }
}

const searchOpenGame: Search = async ({ history, moves }, signal) => {
  const { lastWinnable, firstLost } = await new Coach(solver, solver).turningPoint(history, signal);
  // With nothing proved at all, it is the solver that is missing.
  if (signal.aborted || (lastWinnable < 0 && firstLost >= history.length)) return undefined;
  const [before, move] = [history[lastWinnable], moves[lastWinnable]];
  if (!before || !move || firstLost !== lastWinnable + 1) return [];
  const why = await solver.why(before, move, signal);
  if (why === undefined) return undefined;
  return why ? [{ step: lastWinnable, kind: why.kind, ...goalOf(before, why) }] : [];
};

const searchKlondike: Search = async ({ opening, played }, signal) => {
  const { mistakes } = (await solver.judge(opening, played, signal)) ?? {};
  return mistakes?.map(({ step, kind, better }) => ({
    step,
    kind,
    card: "",
    length: better.length,
  }));
};

/** False if the search failed or was called off. A damaged line has no mistakes. */
async function study(game: Game, task: Task, signal: AbortSignal): Promise<boolean> {
  const [line, { at, deal: start, begun, told, from = Infinity }] = [lineOf(game, task), task];
  const found = line ? await (isOpen(game) ? searchOpenGame : searchKlondike)(line, signal) : [];
  if (!found) return false;
  for (const { step, ...facts } of found) {
    const { position, nextMove: move = "" } = (line as Line).seek(step);
    const origin = { at, start, begun, told, fresh: step >= from };
    const mistake = { game: game.name, board: position.board, move, ...facts, ...origin };
    await addMistake(mistake, idOf(task));
  }
  await noteStudied(game.name, idOf(task));
  return true;
}

/** What is left to search, and the time after which every loss has been. */
export async function leftToStudy(game: Game, games: SavedGame[], mistakes: OwnMistake[]) {
  const { losses, leftOutAt } = await latestLosses(game.name, games);
  const studied = await studiedIn(game.name);
  const isLeft = (loss: Loss): boolean => !studied.has(idOf(loss));
  const tasks: Task[] = losses.filter(isLeft).map((loss) => ({ ...loss, deal: loss.start }));
  // Earlier releases kept a goal however far off it was.
  const farOff: Task[] = mistakes
    .filter(({ card, length, begun }) => card && length > LONGEST_LESSON && begun === undefined)
    .map(({ board, move, at, start }) => ({
      game: game.name,
      start: board,
      moves: move,
      at,
      deal: start,
    }));
  return { tasks: [...tasks, ...farOff.filter(isLeft)], searchedAfter: tasks[0]?.at ?? leftOutAt };
}

/** Searches the first few. Tells whether it could. */
export async function studySome(game: Game, tasks: Task[], signal: AbortSignal): Promise<boolean> {
  for (const task of tasks.slice(0, AT_A_TIME)) {
    if (!(await study(game, task, signal))) return false;
  }
  return true;
}

/** Searches the latest few that are left. */
export async function studyLosses(game: Game, signal: AbortSignal): Promise<void> {
  const [games, { shown }] = await Promise.all([playedGames(game.name), mistakesIn(game.name)]);
  await studySome(game, (await leftToStudy(game, games, shown)).tasks, signal);
}
