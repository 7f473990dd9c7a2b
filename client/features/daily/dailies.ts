import type { Link } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import type { DailySchedule } from "../../site/config.ts";
import { outdated } from "../../store/changes.ts";
import { playedGames } from "../../store/games.ts";
import { isVariant, mainId } from "../../store/merge.ts";
import { bestFirst, isUnderWay, type SavedGame, type Win } from "../../store/saved-game.ts";
import { dailyDeal, dailyStreak, highestDeal, localDate, withDay } from "./dates.ts";

/** Polled, because a timer set for midnight drifts while a phone sleeps or its clock changes. */
const MIDNIGHT_CHECK_MS = 15_000;
/** Another tab tells of every move, and a restore of every game. */
const QUIET_MS = 400;

export type DayState = "waiting" | "under-way" | "won";

/** How the player stands with one game's daily deals. It follows other tabs and the date. */
export class Dailies {
  readonly changed = new Signal();
  readonly game: string;
  readonly schedule: DailySchedule;
  #games: SavedGame[] = [];
  #today = localDate();
  #timer: number | undefined;

  constructor(game: string, schedule: DailySchedule) {
    this.game = game;
    this.schedule = schedule;
    outdated.on(() => this.#readSoon());
    document.addEventListener("visibilitychange", () => this.#readSoon());
    setInterval(() => this.#today === localDate() || this.read(), MIDNIGHT_CHECK_MS);
  }

  get today(): string {
    return this.#today;
  }

  /** Today, or a later day whose deal came by a link from further east. */
  get lastDay(): string {
    return this.#games.reduce((last, { daily = "" }) => (daily > last ? daily : last), this.#today);
  }

  get streak(): number {
    return dailyStreak(this.#games, this.#today);
  }

  /** Whether the streak would be shorter without this game. */
  owesStreakTo({ id }: SavedGame): boolean {
    const others = this.#games.filter((saved) => mainId(saved.id) !== mainId(id));
    return dailyStreak(others, this.#today) < this.streak;
  }

  /** The best first. */
  winsOn(date: string): Win[] {
    const games = this.#games.filter((saved) => saved.daily === date && !isVariant(saved));
    return games.flatMap(({ win }) => win ?? []).sort(bestFirst);
  }

  bestWin(date: string): SavedGame | undefined {
    const [best] = this.winsOn(date);
    return best && this.#games.find(({ win }) => win === best);
  }

  isUnderWay(date: string): boolean {
    return this.#games.some((saved) => saved.daily === date && isUnderWay(saved));
  }

  stateOf(date: string): DayState {
    if (this.bestWin(date)) return "won";
    return this.isUnderWay(date) ? "under-way" : "waiting";
  }

  linkTo(date: string): Link {
    return { start: dailyDeal(this.schedule, date), daily: date };
  }

  async read(): Promise<void> {
    const { game, schedule } = this;
    const games = await playedGames(game, [schedule.base, highestDeal(schedule)]);
    this.#games = games.map((saved) => withDay(schedule, saved)).filter((saved) => saved.daily);
    this.#today = localDate();
    this.changed.send();
  }

  #readSoon(): void {
    clearTimeout(this.#timer);
    if (!document.hidden) this.#timer = setTimeout(() => this.read(), QUIET_MS);
  }
}
