/** The bisection for the losing move. analysis/turning_point.py makes the same probes. */
import type { Verdict } from "../engine/types.ts";

/** Counted in moves played. The two are adjacent when the losing move is known exactly. */
export interface TurningPoint {
  /** -1 if no position was proved winnable. */
  lastWinnable: number;
  /** One past the end if no position was proved lost. */
  firstLost: number;
}

/** Each undecided probe costs its whole time limit, and between two of them another is likely. */
const MOST_UNDECIDED_TO_LOOK_BETWEEN = 4;

/** Bisects: a lost game stays lost, so all the winnable positions come first. */
export async function findTurningPoint(
  moves: number,
  verdictAfter: (moves: number) => Promise<Verdict>,
): Promise<TurningPoint> {
  const point = { lastWinnable: -1, firstLost: moves + 1 };
  const undecided: number[] = [];
  let probe: number | undefined = moves;
  while (probe !== undefined) {
    const verdict = await verdictAfter(probe);
    if (verdict === "winnable") point.lastWinnable = probe;
    else if (verdict === "lost") point.firstLost = probe;
    else undecided.push(probe);
    probe = nextProbe(point, undecided);
  }
  return point;
}

/** Halves the gap at each proved end, and then the widest between undecided positions. */
function nextProbe(point: TurningPoint, undecided: number[]): number | undefined {
  const { lastWinnable, firstLost } = point;
  const inside = undecided.filter((probe) => probe > lastWinnable && probe < firstLost);
  const gaps = [...inside.sort((a, b) => a - b), firstLost].map((high, index) => {
    const low = inside[index - 1] ?? lastWinnable;
    return { low, width: high - low };
  });
  const choices = [...gaps.slice(0, 1), ...gaps.slice(-1)];
  if (undecided.length <= MOST_UNDECIDED_TO_LOOK_BETWEEN) {
    choices.push(...gaps.sort((a, b) => b.width - a.width));
  }
  const gap = choices.find(({ width }) => width > 1);
  return gap && gap.low + Math.floor(gap.width / 2);
}
