/** The plan that hints keep to, and when it gives way to another. */
import { engine } from "../engine/loaded.ts";
import type { Position } from "../engine/position.ts";
import type { Card, Move } from "../engine/types.ts";
import { movesToGoal, type Plan, planWin, SOON } from "./planning.ts";
import { Route, type Way } from "./route.ts";

export interface Goal {
  card: Card;
  /** It is not the hints' own, and is never given up for a nearer one. */
  isFixed?: boolean;
}

export interface Searches {
  win(position: Position, signal: AbortSignal): Promise<Move[] | undefined>;
  wayToFree(position: Position, card: Card, signal: AbortSignal): Promise<Move[] | undefined>;
}

/** A goal that is this near needs no search for a better way. */
const AT_HAND = 2;

/**
 * Hints cannot loop: a plan that the player is on gives way only to a shorter win, or to a goal
 * that the player brings.
 */
export class Guide {
  readonly #searches: Searches;
  #par: Route | undefined;
  #plan: { route: Route; fixedGoal?: Card } | undefined;

  constructor(searches: Searches) {
    this.#searches = searches;
  }

  forget(): void {
    this.#plan = undefined;
  }

  keepPar(opening: Position, win: Move[]): void {
    this.#par = new Route(opening, win);
  }

  knowsWin(position: Position): boolean {
    return Boolean(this.#plan?.route.from(position) ?? this.#par?.from(position));
  }

  /** A win from here, which begins by freeing the goal unless that has become far off. */
  async wayFrom(position: Position, signal: AbortSignal, goal?: Goal): Promise<Way | undefined> {
    const kept = this.#plan?.route.from(position, goal?.card);
    const fixedGoal = goal?.isFixed ? goal.card : undefined;
    const isOnTheWay = fixedGoal
      ? fixedGoal === this.#plan?.fixedGoal
      : goal && goal.card === kept?.goals[0];
    if (kept && isOnTheWay) return kept;
    const known = this.#shortestKnown(position);
    if (kept && !goal && kept.line.length === known?.length) return kept;

    const win = known ?? (await this.#searches.win(position, signal));
    if (!win) return undefined;
    const isPending = goal && !position.isFree(goal.card);
    const directed = isPending ? await this.#planFor(goal, position, win, signal) : undefined;
    // Searches that were called off may have missed the best way.
    if (signal.aborted) return undefined;
    const { line, goals } = directed ?? planWin(position, win);
    this.#plan = { route: new Route(position, line, goals), fixedGoal };
    return this.#plan.route.from(position, goal?.card);
  }

  #shortestKnown(position: Position): Move[] | undefined {
    const [plan, par] = [this.#plan?.route.rejoin(position), this.#par?.rejoin(position)];
    return plan && par && par.length < plan.length ? par : (plan ?? par);
  }

  async #planFor(
    { card, isFixed }: Goal,
    position: Position,
    win: Move[],
    signal: AbortSignal,
  ): Promise<Plan | undefined> {
    let plan = planWin(position, win, card);
    if (movesToGoal(plan) > (isFixed ? 1 : AT_HAND)) {
      const way = await this.#searches.wayToFree(position, card, signal);
      if (way && way.length < movesToGoal(plan)) {
        const freed = engine.replay(position, way).at(-1) as Position;
        const rest = await this.#searches.win(freed, signal);
        if (rest) plan = planWin(position, [...way, ...rest], card);
      }
    }
    return isFixed || movesToGoal(plan) <= SOON ? plan : undefined;
  }
}
