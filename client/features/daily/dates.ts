/** Daily deals, by the player's own calendar. Dates are written `2026-12-25`. */
import type { Start } from "../../engine/types.ts";
import { gamePage } from "../../site/config.ts";
import type { SavedGame } from "../../store/saved-game.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const CANDIDATES_A_DAY = 10;
/** A date begins first at UTC+14, and ends last at UTC−12. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;
const LATEST_ZONE_MS = -12 * HOUR_MS;

// Days are counted in UTC, where none is 23 or 25 hours long.
const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;
const utcDate = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string =>
  utcDate((dayNumber(date) + days) * DAY_MS);

export const daysFrom = (first: string, length: number): string[] =>
  Array.from({ length }, (_, offset) => addDays(first, offset));

export const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

export const daysOfMonth = (date: string): string[] =>
  daysFrom(firstOfMonth(date), 31).filter((day) => firstOfMonth(day) === firstOfMonth(date));

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && dayNumber(text) >= 0 && addDays(text, 0) === text;

export const localDate = (moment = new Date()): string =>
  utcDate(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));

/** The latest date that has begun anywhere. A link may come from a place where it has. */
export const latestDate = (ms = Date.now()): string => utcDate(ms + EARLIEST_ZONE_MS);

export const noonOn = (date: string): Date => new Date(`${date}T12:00`);

export function dailyDeal(date: string): number {
  const { first, base, digits } = gamePage.daily;
  const day = (dayNumber(date) - dayNumber(first)) % digits.length;
  return base + CANDIDATES_A_DAY * day + Number(digits[day]);
}

/** The numbers between which every daily deal lies. */
export function dailyRange(): [number, number] {
  const { base, digits } = gamePage.daily;
  return [base, base + CANDIDATES_A_DAY * digits.length - 1];
}

/** The date whose deal this is, if that date had begun by `ms`. */
export function dayOf(start: Start, ms = Date.now()): string | undefined {
  const day = Math.floor((Number(start) - gamePage.daily.base) / CANDIDATES_A_DAY);
  if (!(day >= 0 && day < gamePage.daily.digits.length)) return undefined;
  const date = addDays(gamePage.daily.first, day);
  return dailyDeal(date) === start && date <= latestDate(ms) ? date : undefined;
}

/** The first release noted a game's day only if it was opened from the calendar. */
export const withDay = (saved: SavedGame): SavedGame => ({
  ...saved,
  daily: saved.daily ?? dayOf(saved.start, saved.startedAt),
});

/** The first release did not note the player's date, so its games get the benefit of the doubt. */
function wasBegunOnTime({ daily = "", startedOn, startedAt = 0 }: SavedGame): boolean {
  return (startedOn ?? utcDate(startedAt + LATEST_ZONE_MS)) <= daily;
}

/** Days in a row, up to yesterday or later, whose deal was begun on time and won. */
export function dailyStreak(games: SavedGame[], today: string): number {
  const days = new Set(
    games.filter((one) => one.win && wasBegunOnTime(one)).map((one) => one.daily),
  );
  const streakTo = (last: string): number => {
    let streak = 0;
    while (days.has(addDays(last, -streak))) streak++;
    return streak;
  };
  // Someone who has travelled west may have won a date that has not come yet.
  return Math.max(...[-1, 0, 1, 2].map((offset) => streakTo(addDays(today, offset))));
}
