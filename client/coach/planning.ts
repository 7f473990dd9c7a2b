/** Turns a win into a plan: the same moves, grouped so that each group frees one card. */
import { rankOf } from "../engine/notation.ts";
import { isFoundation, type Position } from "../engine/position.ts";
import type { Card, Move } from "../engine/types.ts";
import { interferes, neededFor, type Step, stepsOf, touches, withoutIdleMove } from "./steps.ts";

export interface Plan {
  line: Move[];
  /** For each move, the card that it works to free. A card that simply goes home has none. */
  goals: (Card | undefined)[];
}

interface Stage {
  steps: Step[];
  goal?: Card;
}

/** A goal that hints choose is at most this many moves away. */
export const SOON = 8;

/** How many moves the plan's first goal takes. */
export function movesToGoal({ goals }: Pick<Plan, "goals">): number {
  const end = goals.findIndex((goal) => goal !== goals[0]);
  return end < 0 ? goals.length : end;
}

const goesHome = ({ to }: Step): boolean => isFoundation(to);

function stageFreeing(steps: Step[], goal: Card): Stage | undefined {
  const last = steps.find(({ uncovers }) => uncovers === goal);
  return last && { steps: neededFor(steps, last), goal };
}

/** A card that can go home at once: the one just freed, or else the lowest. */
function stageHome(steps: Step[], freed?: Card): Stage | undefined {
  const ready = steps.filter(
    (step) => goesHome(step) && steps.find((other) => interferes(step, other)) === step,
  );
  const step =
    ready.find(({ card }) => card === freed) ??
    ready.sort((a, b) => rankOf(a.card) - rankOf(b.card))[0];
  return step && { steps: [step] };
}

/** The way to the card that can be home soonest or, if that is far, to one that is in its way. */
function stageDigging(steps: Step[]): Stage {
  const firstOfEachSuit = steps.filter(
    (step) => goesHome(step) && steps.find(({ to }) => to === step.to) === step,
  );
  const [way = steps] = firstOfEachSuit
    .map((home) => neededFor(steps, home))
    .sort((a, b) => a.length - b.length);
  // One that is on top now, or that moves, is first met in another way.
  const isCovered = (card: Card): boolean =>
    way.find((step) => [step.card, step.covers, step.uncovers].includes(card))?.uncovers === card;
  const merit = ({ steps: own, goal }: Stage): number => {
    const last = own.at(-1) as Step;
    const use = way.slice(way.indexOf(last) + 1).find((step) => touches(step, last.from));
    // A card that is freed only to be covered again makes a poor goal.
    const kind = !use || use.card !== goal ? 0 : goesHome(use) ? 2 : 1;
    return kind * SOON + own.length;
  };
  const stages = way
    .flatMap(
      ({ uncovers }) => (uncovers && isCovered(uncovers) && stageFreeing(way, uncovers)) || [],
    )
    .filter((stage) => stage.steps.length <= SOON);
  return stages.sort((a, b) => merit(b) - merit(a))[0] ?? { steps: way.slice(0, 1) };
}

/** `first` is a covered card to free before anything else. Klondike's moves keep their order. */
export function planWin(start: Position, win: Move[], first?: Card): Plan {
  if (start.game.draw) return { line: win, goals: win.map(() => undefined) };
  const stages: Stage[] = [];
  let rest = stepsOf(start, win);
  const add = (stage: Stage): void => {
    stages.push(stage);
    rest = rest.filter((step) => !stage.steps.includes(step));
  };
  const asked = first ? stageFreeing(rest, first) : undefined;
  if (asked) add(asked);
  while (rest.length) add(stageHome(rest, stages.at(-1)?.goal) ?? stageDigging(rest));
  const steps = stages.flatMap((stage) => stage.steps);
  // The new order may show that a move was never needed.
  const shorter = withoutIdleMove(steps, asked?.steps.length ?? 0);
  if (shorter) return planWin(start, shorter, first);
  return {
    line: steps.map(({ move }) => move),
    goals: stages.flatMap((stage) => stage.steps.map(() => stage.goal)),
  };
}
