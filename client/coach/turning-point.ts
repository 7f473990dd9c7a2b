import type { Verdict } from "../engine/types.ts";

/** Counted in moves played. The two are adjacent when the losing move is known exactly. */
export interface TurningPoint {
  /** -1 if no position was proved winnable. */
  lastWinnable: number;
  /** One past the end if no position was proved lost. */
  firstLost: number;
}

/** Each undecided probe costs its whole time limit. */
const MOST_UNDECIDED = 5;

/** Bisects: a lost game stays lost, so all the winnable positions come first. */
export async function findTurningPoint(
  moves: number,
  verdictAfter: (moves: number) => Promise<Verdict>,
): Promise<TurningPoint> {
  const point = { lastWinnable: -1, firstLost: moves + 1 };
  const undecided: number[] = [];
  let probe: number | undefined = moves;
  while (probe !== undefined && undecided.length < MOST_UNDECIDED) {
    const verdict = await verdictAfter(probe);
    if (verdict === "winnable") point.lastWinnable = probe;
    else if (verdict === "lost") point.firstLost = probe;
    else undecided.push(probe);
    probe = middleOfWidestGap(point, undecided);
  }
  return point;
}

function middleOfWidestGap(point: TurningPoint, undecided: number[]): number | undefined {
  const { lastWinnable, firstLost } = point;
  const inside = undecided.filter((probe) => probe > lastWinnable && probe < firstLost);
  let [from, widest, middle] = [lastWinnable, 1, undefined as number | undefined];
  for (const to of [...inside.sort((a, b) => a - b), firstLost]) {
    if (to - from > widest) [widest, middle] = [to - from, Math.floor((from + to) / 2)];
    from = to;
  }
  return middle;
}
