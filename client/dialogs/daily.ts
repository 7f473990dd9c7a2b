/** The daily deal's calendar. */
import type { Controls } from "../director/director.ts";
import {
  addDays,
  bestFirst,
  dailyDeal,
  dailyStreak,
  localDate,
  noonOn,
  withDay,
} from "../game/daily.ts";
import { queryFor } from "../game/links.ts";
import type { Pars } from "../game/pars.ts";
import { winText } from "../hud/game-text.ts";
import { parMeaning, standingText } from "../hud/par-text.ts";
import { byId, element, onClick, setText } from "../lib/dom.ts";
import { config, type DailySchedule } from "../page/config.ts";
import { closeDialogs, whenOpened } from "../page/dialogs.ts";
import { capital, dateText, t } from "../page/text.ts";
import { playedGames } from "../store/games.ts";
import { isUnderWay, type SavedGame, type Win } from "../store/saved-game.ts";
import { Leaderboard } from "./leaderboard.ts";
import { copy, dailyResult } from "./sharing.ts";

/** Polled, because a timer set for midnight drifts while a phone sleeps or its clock changes. */
const MIDNIGHT_CHECK_MS = 15_000;
const JUST_WON_MS = 600_000;
const A_MONDAY = "2024-01-01";

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

export class DailyDialog {
  readonly #schedule: DailySchedule;
  readonly #leaderboard: Leaderboard | undefined;
  readonly #pars: Pars;
  #games: SavedGame[] = [];
  #parSearch = new AbortController();
  #today = localDate();
  #chosen = this.#today;
  #month = firstOfMonth(this.#today);

  constructor(controls: Controls, game: string, schedule: DailySchedule, pars: Pars) {
    this.#pars = pars;
    this.#schedule = schedule;
    this.#leaderboard = config.isStatic ? undefined : new Leaderboard(game);
    whenOpened("daily", async () => {
      const { daily, win } = controls.scene.victory?.saved ?? {};
      this.#today = localDate();
      const games = (await playedGames(game)).map((saved) => withDay(schedule, saved));
      this.#games = games.filter((saved) => saved.daily);
      this.#choose(win && daily && Date.now() - win.at < JUST_WON_MS ? daily : this.#today);
    });
    byId("daily-play").addEventListener("click", (event) => {
      event.preventDefault();
      closeDialogs();
      controls.run("open", { start: dailyDeal(schedule, this.#chosen), daily: this.#chosen });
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

  /** Today, or a later day whose deal came by a link from further east. */
  get #lastDay(): string {
    return this.#games.reduce((last, { daily = "" }) => (daily > last ? daily : last), this.#today);
  }

  #checkDate(): void {
    const [was, today] = [this.#today, localDate()];
    this.#today = today;
    if (today !== was && byId<HTMLDialogElement>("daily").open) {
      this.#choose(this.#chosen === was ? today : this.#chosen);
    }
  }

  #bestWin(date: string): SavedGame | undefined {
    const wins = this.#games.filter(({ daily, win }) => daily === date && win);
    return wins.sort((a, b) => bestFirst(a.win as Win, b.win as Win))[0];
  }

  #isUnderWay(date: string): boolean {
    return this.#games.some((saved) => saved.daily === date && isUnderWay(saved));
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
    void this.#showPar(date);
    void this.#leaderboard?.show(date, win);
  }

  /** A win that came before its par gets it now. */
  async #showPar(date: string): Promise<void> {
    const saved = this.#bestWin(date);
    this.#parSearch.abort();
    this.#parSearch = new AbortController();
    const { signal } = this.#parSearch;
    if (saved && saved.par === undefined) {
      setText("daily-par", t("par.working"));
      saved.par = await this.#pars.find(saved, signal);
      if (signal.aborted) return;
    }
    const { win, par, game = "" } = saved ?? {};
    const standing = win && par && element("strong", {}, capital(standingText(win, par)));
    byId("daily-par").replaceChildren(...(standing ? [standing, " ", parMeaning(game, par)] : []));
  }

  #turnTo(date: string): void {
    const month = firstOfMonth(date);
    if (month < firstOfMonth(this.#schedule.first) || month > this.#lastDay) return;
    this.#month = month;
    byId("daily-month").textContent = capital(
      dateText(noonOn(month), { month: "long", year: "numeric" }),
    );
    byId("daily-earlier").setAttribute("aria-disabled", String(month <= this.#schedule.first));
    byId("daily-later").setAttribute(
      "aria-disabled",
      String(month === firstOfMonth(this.#lastDay)),
    );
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
    button.disabled = date > this.#lastDay || date < this.#schedule.first;
    button.addEventListener("click", () => {
      this.#choose(date);
      document.querySelector<HTMLElement>(`[data-date="${date}"]`)?.focus();
    });
    return button;
  }
}
