/** The daily deal's streak and calendar. */
import type { Controls } from "../../director/director.ts";
import { byId, element, onClick, setAttribute, setText } from "../../lib/dom.ts";
import { config } from "../../site/config.ts";
import { capital, dateText, firstWeekday, t } from "../../site/text.ts";
import type { SavedGame, Win } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { closeDialogs, whenOpened } from "../../ui/dialogs.ts";
import { Leaderboard } from "../leaderboard/leaderboard.ts";
import type { Pars } from "../par/pars.ts";
import { standingText } from "../par/wording.ts";
import { queryFor } from "../play/links.ts";
import { winText } from "../play/wording.ts";
import { shareDaily } from "../sharing/sharing.ts";
import type { Dailies } from "./dailies.ts";
import { addDays, daysFrom, localDate, noonOn } from "./dates.ts";
import { longDate, weekdayInitial } from "./today.ts";

const JUST_WON_MS = 600_000;
const A_SUNDAY = "2023-12-31";

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

export class DailyDialog {
  readonly #dailies: Dailies;
  readonly #leaderboard: Leaderboard | undefined;
  readonly #pars: Pars;
  #parSearch = new AbortController();
  #today = localDate();
  #chosen = this.#today;
  #month = firstOfMonth(this.#today);
  /** The standing that was last drawn. It is empty while the dialog opens. */
  #drawn = "";

  constructor(controls: Controls, dailies: Dailies, pars: Pars) {
    this.#pars = pars;
    this.#dailies = dailies;
    this.#leaderboard = config.isStatic ? undefined : new Leaderboard(dailies.game);
    whenOpened("daily", async () => {
      const { daily, win } = controls.scene.victory?.saved ?? {};
      this.#drawn = "";
      // What it last said may be "win it", to someone who has since done so.
      setText("daily-state", "");
      await dailies.read();
      this.#choose(win && daily && Date.now() - win.at < JUST_WON_MS ? daily : dailies.today);
      this.#leaderboard?.unfold(Boolean(dailies.bestWin(this.#chosen)));
    });
    dailies.changed.on(() => this.#catchUp());
    byId("daily-play").addEventListener("click", (event) => {
      event.preventDefault();
      closeDialogs();
      controls.run("open", dailies.linkTo(this.#drawn ? this.#chosen : localDate()));
    });
    onClick("daily-share", () => {
      const saved = dailies.bestWin(this.#chosen) as SavedGame;
      const copied = (): void => setText("daily-state", t("daily.copied"));
      shareDaily({ ...saved, par: saved.par ?? pars.known(saved) }, copied);
    });
    onClick("daily-earlier", () => this.#turnTo(addDays(this.#month, -1)));
    onClick("daily-later", () => this.#turnTo(addDays(this.#month, 31)));
  }

  /** Changes with what the dialog shows, so that it is not drawn again for nothing. */
  get #standing(): string {
    const dailies = this.#dailies;
    const wins = this.#wins.map(({ at }) => at);
    return [dailies.today, dailies.streak, dailies.stateOf(this.#chosen), ...wins].join();
  }

  get #wins(): Win[] {
    return this.#dailies.wonOn(this.#chosen).map(({ win }) => win as Win);
  }

  #catchUp(): void {
    const isShown = this.#drawn && byId<HTMLDialogElement>("daily").open;
    if (!isShown || this.#drawn === this.#standing) return;
    this.#choose(this.#chosen === this.#today ? this.#dailies.today : this.#chosen);
  }

  #choose(date: string): void {
    const dailies = this.#dailies;
    this.#chosen = date;
    this.#today = dailies.today;
    this.#drawn = this.#standing;
    const saved = dailies.bestWin(date);
    const win = saved?.win;
    const count = dailies.streak;
    setText("daily-streak", count ? t("daily.streak", { count }) : "");
    byId("daily-no-streak").hidden = count > 0;
    setText("daily-date", longDate(date));
    const about = t(date < dailies.today ? "daily.past" : "daily.about");
    setText("daily-state", win ? winText(win, settings.showClock) : about);
    const play = byId<HTMLAnchorElement>("daily-play");
    play.href = queryFor(dailies.linkTo(date));
    play.className = win ? "link" : "button primary";
    const verb = win ? "daily.replay" : "daily.play";
    play.textContent = t(dailies.isUnderWay(date) ? "tool.resume" : verb);
    byId("daily-share").hidden = !win;
    this.#turnTo(date);
    void this.#showPar(saved);
    void this.#leaderboard?.show(date, this.#wins);
  }

  /** A win that came before its par gets it now. */
  async #showPar(saved: SavedGame | undefined): Promise<void> {
    this.#parSearch.abort();
    this.#parSearch = new AbortController();
    const { signal } = this.#parSearch;
    setText("daily-par", "");
    if (!saved?.win) return;
    const par = saved.par === undefined ? await this.#pars.find(saved, signal) : saved.par;
    if (par && !signal.aborted) setText("daily-par", capital(standingText(saved.win, par)));
  }

  #turnTo(date: string): void {
    const { schedule, lastDay } = this.#dailies;
    const month = firstOfMonth(date);
    if (month < firstOfMonth(schedule.first) || month > lastDay) return;
    this.#month = month;
    setText("daily-month", capital(dateText(noonOn(month), { month: "long", year: "numeric" })));
    setAttribute(byId("daily-earlier"), "aria-disabled", month <= schedule.first);
    setAttribute(byId("daily-later"), "aria-disabled", month === firstOfMonth(lastDay));
    const initials = daysFrom(addDays(A_SUNDAY, firstWeekday()), 7).map((day) =>
      element("span", { "aria-hidden": "true" }, weekdayInitial(day)),
    );
    const buttons = daysFrom(month, 31)
      .filter((day) => firstOfMonth(day) === month)
      .map((day) => this.#dayButton(day));
    const column = ((noonOn(month).getDay() - firstWeekday() + 7) % 7) + 1;
    buttons[0]?.style.setProperty("grid-column", String(column));
    byId("calendar").replaceChildren(...initials, ...buttons);
  }

  #dayButton(date: string): HTMLButtonElement {
    const dailies = this.#dailies;
    const isWon = dailies.stateOf(date) === "won";
    const name = dateText(noonOn(date), { day: "numeric", month: "long" });
    const attributes = {
      type: "button",
      class: isWon ? "won" : "",
      "data-date": date,
      "aria-label": isWon ? t("daily.day-won", { date: name }) : name,
      "aria-pressed": String(date === this.#chosen),
      "aria-current": date === dailies.today ? "date" : "false",
    };
    const button = element("button", attributes, String(Number(date.slice(8))));
    button.disabled = date > dailies.lastDay || date < dailies.schedule.first;
    button.addEventListener("click", () => {
      this.#choose(date);
      document.querySelector<HTMLElement>(`[data-date="${date}"]`)?.focus();
    });
    return button;
  }
}
