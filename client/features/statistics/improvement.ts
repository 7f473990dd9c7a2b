/** What has improved, and what to practise. The rule is in docs/playing.md. */

/** A game that is won or lost. */
export interface Ended {
  at: number;
  grade?: string;
  /** Without help. */
  isWon: boolean;
  /** Of such a win, if its par is known. */
  overPar?: number;
  /** The kind of each mistake. Missing if the game has not been searched for them. */
  mistakes?: string[];
}

/** The means of the earlier half and of the later, which have `count` games each. */
export interface Change {
  before: number;
  after: number;
  count: number;
}

export interface Improvement {
  /** The games that are compared. They have one grade, so that easier deals are not progress. */
  alike: Ended[];
  /** How many more of them it takes to say anything. */
  missing: number;
  wins?: Change;
  overPar?: Change;
  kinds: (Change & { kind: string })[];
}

export const FEWEST_GAMES = 20;
const FEWEST_MISTAKES = 5;
const LATEST_MISTAKES = 50;
/** In standard errors. Each of the kinds is another chance of a fluke, so they need more. */
const CLEAR = 2.5;
const CLEAR_FOR_A_KIND = 3;
/** Thousands of games make clear a change that nobody would notice. */
const NOTICEABLE = { share: 0.05, moves: 1 };

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const countOf = <Item>(items: Item[], item: Item): number =>
  items.filter((one) => one === item).length;

function commonest<Item>(items: Item[]): Item | undefined {
  return [...new Set(items)].sort((a, b) => countOf(items, b) - countOf(items, a))[0];
}

/** The change between the halves, if it is at least `least`, that way, and too large for luck. */
function clearChange(values: number[], least: number, errors: number): Change | undefined {
  if (values.length < FEWEST_GAMES) return undefined;
  const count = Math.floor(values.length / 2);
  const both = values.slice(-2 * count);
  const [before, after] = [mean(both.slice(0, count)), mean(both.slice(count))];
  const variance = mean(both.map((value) => (value - (before + after) / 2) ** 2));
  const gain = (after - before) * Math.sign(least);
  const isClear = gain >= Math.max(Math.abs(least), errors * Math.sqrt((2 * variance) / count));
  return isClear ? { before, after, count } : undefined;
}

/** `games` come oldest first. */
export function improvementIn(games: Ended[], kinds: readonly string[]): Improvement {
  const grade = commonest(games.slice(-FEWEST_GAMES).map((game) => game.grade));
  const alike = games.filter((game) => game.grade === grade);
  const wins = alike.map(({ isWon }) => Number(isWon));
  const overPar = alike.flatMap((game) => game.overPar ?? []);
  const ofKind = (kind: string): Improvement["kinds"] => {
    const times = alike.flatMap(({ mistakes }) => (mistakes ? countOf(mistakes, kind) : []));
    const change = clearChange(times, -NOTICEABLE.share, CLEAR_FOR_A_KIND);
    return change ? [{ ...change, kind }] : [];
  };
  return {
    alike,
    missing: Math.max(0, FEWEST_GAMES - alike.length),
    wins: clearChange(wins, NOTICEABLE.share, CLEAR),
    overPar: clearChange(overPar, -NOTICEABLE.moves, CLEAR),
    kinds: kinds.flatMap(ofKind),
  };
}

/** The kind that has clearly more than an even share of the latest mistakes, which come last. */
export function toPractise(mistakes: string[], kinds: readonly string[]) {
  const latest = mistakes.filter((kind) => kinds.includes(kind)).slice(-LATEST_MISTAKES);
  const [kind = "", total, even] = [commonest(latest), latest.length, 1 / kinds.length];
  const count = countOf(latest, kind);
  const least = total * even + CLEAR_FOR_A_KIND * Math.sqrt(total * even * (1 - even));
  return count >= Math.max(FEWEST_MISTAKES, least) ? { kind, count, total } : undefined;
}
