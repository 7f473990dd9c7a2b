/** The daily deal's calendar. */
import { countMoves } from "../engine/notation.ts";
import {
  addDays,
  type DailyTable,
  dailyDeal,
  dailyStreak,
  localDate,
  noonOn,
} from "../game/daily.ts";
import { queryFor } from "../game/links.ts";
import type { Saver } from "../game/saver.ts";
import { config } from "../shell/config.ts";
import { closePanels, whenOpened } from "../shell/dialogs.ts";
import { byId, element, onClick } from "../shell/dom.ts";
import { capital, dateText, t } from "../shell/text.ts";
import { playedGames } from "../store/library.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { Leaderboard } from "./leaderboard.ts";
import type { Room } from "./room.ts";
import { copy, dailyResult, winText } from "./sharing.ts";

/** Polled, because a timer set for midnight drifts while a phone sleeps or its clock changes. */
const MIDNIGHT_CHECK_MS = 15_000;
const A_MONDAY = "2024-01-01";

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

export class DailyPanel {
  readonly #table: DailyTable;
  readonly #leaderboard: Leaderboard | undefined;
  #games: SavedGame[] = [];
  #today = localDate();
  #chosen = this.#today;
  #month = firstOfMonth(this.#today);

  constructor({ play, launcher }: Room, table: DailyTable, saver: Saver) {
    this.#table = table;
    this.#leaderboard = config.isStatic ? undefined : new Leaderboard(play.game.name);
    whenOpened("daily", async () => {
      const { daily, win } = play.session.facts;
      this.#today = localDate();
      await saver.settled();
      this.#games = (await playedGames(play.game.name)).filter((saved) => saved.daily);
      // With storage blocked, the game on the table is all that there is.
      if (daily && win) this.#games.push(play.session.saved);
      this.#choose(win && daily && Date.now() - win.at < 600_000 ? daily : this.#today);
    });
    byId("daily-play").addEventListener("click", async (event) => {
      event.preventDefault();
      const daily = this.#chosen;
      const afresh = Boolean(this.#bestWin(daily)) && !this.#isUnderWay(daily);
      closePanels();
      play.open(await launcher.linked({ start: dailyDeal(table, daily), daily, afresh }));
    });
    onClick("daily-share", () => {
      const copied = (): void => byId("daily-state").replaceChildren(t("daily.copied"));
      void copy(dailyResult(this.#bestWin(this.#chosen) as SavedGame), copied);
    });
    onClick("daily-earlier", () => this.#turnTo(addDays(this.#month, -1)));
    onClick("daily-later", () => this.#turnTo(addDays(this.#month, 31)));
    setInterval(() => this.#checkDate(), MIDNIGHT_CHECK_MS);
    document.addEventListener("visibilitychange", () => this.#checkDate());
  }

  #checkDate(): void {
    const [was, today] = [this.#today, localDate()];
    this.#today = today;
    if (today !== was && byId<HTMLDialogElement>("daily").open) {
      this.#choose(this.#chosen === was ? today : this.#chosen);
    }
  }

  #bestWin(date: string): SavedGame | undefined {
    const length = ({ win }: SavedGame): number => countMoves(win?.moves ?? "");
    const wins = this.#games.filter(({ daily, win }) => daily === date && win);
    return wins.sort((a, b) => length(a) - length(b))[0];
  }

  #isUnderWay(date: string): boolean {
    return this.#games.some(({ daily, win, leftAt }) => daily === date && !win && !leftAt);
  }

  #choose(date: string): void {
    this.#chosen = date;
    const win = this.#bestWin(date)?.win;
    const long = dateText(noonOn(date), { weekday: "long", day: "numeric", month: "long" });
    byId("daily-date").textContent = capital(long);
    byId("daily-state").textContent = win
      ? t("daily.won", { result: winText(win) })
      : t("daily.about");
    const button = byId<HTMLAnchorElement>("daily-play");
    button.href = queryFor({ start: 0, daily: date });
    const verb = this.#isUnderWay(date) ? "tool.resume" : win ? "statistics.replay" : "daily.play";
    button.textContent = t(verb);
    byId("daily-share").hidden = !win;
    const count = dailyStreak(this.#games, this.#today);
    byId("daily-streak").textContent = count ? t("daily.streak", { count }) : "";
    this.#turnTo(date);
    void this.#leaderboard?.show(date, win);
  }

  #turnTo(date: string): void {
    const month = firstOfMonth(date);
    if (month < firstOfMonth(this.#table.first) || month > this.#today) return;
    this.#month = month;
    byId("daily-month").textContent = capital(
      dateText(noonOn(month), { month: "long", year: "numeric" }),
    );
    byId("daily-earlier").setAttribute("aria-disabled", String(month <= this.#table.first));
    byId("daily-later").setAttribute("aria-disabled", String(month === firstOfMonth(this.#today)));
    const days = (first: string, length: number): string[] =>
      Array.from({ length }, (_, offset) => addDays(first, offset));
    const initials = days(A_MONDAY, 7).map((day) =>
      element("span", { "aria-hidden": "true" }, dateText(noonOn(day), { weekday: "narrow" })),
    );
    const buttons = days(month, 31)
      .filter((day) => firstOfMonth(day) === month)
      .map((day) => this.#dayButton(day));
    buttons[0]?.style.setProperty("grid-column", String(noonOn(month).getDay() || 7));
    byId("calendar").replaceChildren(...initials, ...buttons);
  }

  #dayButton(date: string): HTMLButtonElement {
    const isWon = Boolean(this.#bestWin(date));
    const name = dateText(noonOn(date), { day: "numeric", month: "long" });
    const attributes = {
      type: "button",
      class: isWon ? "won" : "",
      "data-date": date,
      "aria-label": isWon ? `${name}, ${t("statistics.outcome.won")}` : name,
      "aria-pressed": String(date === this.#chosen),
      "aria-current": date === this.#today ? "date" : "false",
    };
    const button = element("button", attributes, String(Number(date.slice(8))));
    button.disabled = date > this.#today || date < this.#table.first;
    button.addEventListener("click", () => {
      this.#choose(date);
      document.querySelector<HTMLElement>(`[data-date="${date}"]`)?.focus();
    });
    return button;
  }
}
