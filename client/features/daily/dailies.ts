/** How the player stands with the page's daily deals. It follows other tabs and the date. */
import type { Link } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import { gamePage } from "../../site/config.ts";
import { outdated } from "../../store/changes.ts";
import { playedGames } from "../../store/games.ts";
import { isVariant, mainId } from "../../store/merge.ts";
import { bestFirst, isUnderWay, type SavedGame, type Win } from "../../store/saved-game.ts";
import { dailyDeal, dailyRange, dailyStreak, daysOfMonth, localDate, withDay } from "./dates.ts";

/** Polled, because a timer set for midnight drifts while a phone sleeps or its clock changes. */
const MIDNIGHT_CHECK_MS = 15_000;
/** Another tab tells of every move, and a restore of every game. */
const QUIET_MS = 400;
const MONTH_DAYS = 30;

export type DayState = "waiting" | "under-way" | "won";

export const changed = new Signal();
let games: SavedGame[] = [];
export let today = localDate();
let timer: number | undefined;

export function followDailies(): void {
  outdated.on(() => readSoon());
  document.addEventListener("visibilitychange", () => readSoon());
  setInterval(() => today === localDate() || read(), MIDNIGHT_CHECK_MS);
}

/** Today, or a later day whose deal came by a link from further east. */
export function lastDay(): string {
  return games.reduce((last, { daily = "" }) => (daily > last ? daily : last), today);
}

export function streak(): number {
  return dailyStreak(games, today);
}

/** Whether the streak would be shorter without this game. */
export function owesStreakTo({ id }: SavedGame): boolean {
  const others = games.filter((saved) => mainId(saved.id) !== mainId(id));
  return dailyStreak(others, today) < streak();
}

/** What a win completed: the month of the date `month`, or a multiple of 30 `days` of streak. */
export function milestonesOf(won: SavedGame): { month?: string; days?: number } {
  const counted = withDay(won);
  if (!counted.daily) return {};
  const before = games.filter(
    ({ id, win }) => mainId(id) !== mainId(won.id) && win && win.at <= (won.win?.at ?? 0),
  );
  const after = [...before, counted];
  const open = daysOfMonth(counted.daily).filter(
    (day) => !before.some(({ daily }) => daily === day),
  );
  const months = (wins: SavedGame[]): number => Math.floor(dailyStreak(wins, today) / MONTH_DAYS);
  return {
    month: open.length === 1 && open[0] === counted.daily ? counted.daily : undefined,
    days: months(after) > months(before) ? months(after) * MONTH_DAYS : undefined,
  };
}

/** The best first. */
export function winsOn(date: string): Win[] {
  const counted = games.filter((saved) => saved.daily === date && !isVariant(saved));
  return counted.flatMap(({ win }) => win ?? []).sort(bestFirst);
}

export function bestWin(date: string): SavedGame | undefined {
  const [best] = winsOn(date);
  return best && games.find(({ win }) => win === best);
}

export function isBegun(date: string): boolean {
  return games.some((saved) => saved.daily === date && isUnderWay(saved));
}

export function stateOf(date: string): DayState {
  if (bestWin(date)) return "won";
  return isBegun(date) ? "under-way" : "waiting";
}

export function linkTo(date: string): Link {
  return { start: dailyDeal(date), daily: date };
}

export async function read(): Promise<void> {
  const played = await playedGames(gamePage.game, dailyRange());
  games = played.map(withDay).filter((saved) => saved.daily);
  today = localDate();
  changed.send();
}

function readSoon(): void {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(() => read(), QUIET_MS);
}
