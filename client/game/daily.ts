/** Daily deals, by the player's own calendar. Dates are written `2026-12-25`. */
import type { SavedGame } from "../store/saved-game.ts";

/** `docena.analysis.daily_table`. */
export interface DailyTable {
  first: string;
  base: number;
  digits: string;
}

const DAY_MS = 86_400_000;

// Days are counted in UTC, where none is 23 or 25 hours long.
const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;
const fromDayNumber = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  fromDayNumber(dayNumber(date) + days);

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && dayNumber(text) >= 0 && addDays(text, 0) === text;

export const localDate = (moment = new Date()): string =>
  fromDayNumber(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS);

export const noonOn = (date: string): Date => new Date(`${date}T12:00`);

export function dailyDeal({ first, base, digits }: DailyTable, date: string): number {
  const day = (dayNumber(date) - dayNumber(first)) % digits.length;
  return base + 10 * day + Number(digits[day]);
}

/** Days in a row, up to today or yesterday, whose deal was begun on the day itself and won. */
export function dailyStreak(games: SavedGame[], today: string): number {
  const onTime = games.filter(
    ({ win, daily, startedAt }) => win && daily === localDate(new Date(startedAt ?? 0)),
  );
  const days = new Set(onTime.map((saved) => saved.daily));
  const latest = days.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (days.has(addDays(latest, -streak))) streak++;
  return streak;
}
