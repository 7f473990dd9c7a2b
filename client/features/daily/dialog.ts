/** The daily deal's streak and calendar, or the ranking of the day that was just won. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { director } from "../../director/director.ts";
import { byId } from "../../lib/dom.ts";
import { config, gamePage } from "../../site/config.ts";
import { capital, t } from "../../site/text.ts";
import { settings } from "../../store/settings.ts";
import { icon } from "../../ui/chips.ts";
import { closeDialogs, dialogBody, isShown, openDialog, whenOpened } from "../../ui/dialogs.ts";
import { sendChallenge } from "../challenge/sending.ts";
import { Leaderboard } from "../leaderboard/leaderboard.ts";
import * as pars from "../par/pars.ts";
import { standingText } from "../par/wording.ts";
import { queryFor } from "../play/links.ts";
import { winText } from "../play/wording.ts";
import { calendarView } from "./calendar.ts";
import * as dailies from "./dailies.ts";
import { firstOfMonth, localDate } from "./dates.ts";
import { longDate } from "./today.ts";

const JUST_WON_MS = 600_000;

/** The day whose ranking the dialog is about to open on. */
let askedRanking: string | undefined;

export function openRanking(date: string): void {
  askedRanking = date;
  openDialog("daily");
}

export function startDailyDialog(): void {
  const leaderboard = config.isStatic ? undefined : new Leaderboard(gamePage.game, () => draw());
  /** Nothing while today is chosen, so that the choice turns over at midnight. */
  let otherDay: string | undefined;
  let month = "";
  let isCopied = false;
  let showsOnlyRanking = false;
  let opensUnfolded = false;
  let parSearch = new AbortController();
  const chosen = (): string => otherDay ?? dailies.today;

  const choose = (date: string): void => {
    otherDay = date === dailies.today ? undefined : date;
    [month, isCopied] = [firstOfMonth(date), false];
    parSearch.abort();
    parSearch = new AbortController();
    const saved = dailies.bestWin(date);
    // A win that came before its par gets it now.
    if (saved && saved.par === undefined) void pars.find(saved, parSearch.signal).then(draw);
    leaderboard?.show(date, dailies.winsOn(date));
    draw();
  };

  const dayView = (date: string): TemplateResult => {
    const saved = dailies.bestWin(date);
    const [win, par] = [saved?.win, saved && (saved.par ?? pars.known(saved))];
    const about = t(date < dailies.today ? "daily.past" : "daily.about");
    const state = isCopied ? t("daily.copied") : win ? winText(win, settings.showClock) : about;
    const verb = dailies.isBegun(date) ? "tool.resume" : win ? "daily.replay" : "daily.play";
    const copied = (): void => {
      isCopied = true;
      draw();
    };
    const play = (event: Event): void => {
      event.preventDefault();
      closeDialogs();
      director.run("open", dailies.linkTo(otherDay ?? localDate()));
    };
    return html`<div class="day">
      <h3 id="daily-date">${longDate(date)}</h3>
      <p class="small" role="status"><span id="daily-state">${state}</span>
        <span id="daily-par">${win && par && capital(standingText(win, par))}</span></p>
      <p class="buttons">
        <button type="button" class="button primary" id="daily-share" ?hidden=${!win}
          @click=${() => saved?.win && sendChallenge({ saved, win: saved.win, par }, copied)}>${icon("share")}${t("victory.share")}</button>
        <a class=${win ? "link" : "button primary"} id="daily-play"
          href=${queryFor(dailies.linkTo(date))} @click=${play}>${t(verb)}</a>
      </p>
    </div>`;
  };

  const rankingView = (): TemplateResult => {
    const showCalendar = (): void => {
      showsOnlyRanking = false;
      draw();
      dialogBody("daily").scrollTo(0, 0);
      byId("calendar").querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
    };
    return html`<div class="ranking-head">
        <h3>${t("leaderboard.title")} <span class="small">${longDate(chosen())}</span></h3>
        <button type="button" class="button" id="daily-to-calendar"
          @click=${showCalendar}>${t("daily.calendar")}</button>
      </div>
      ${leaderboard?.view()}`;
  };

  const overview = (): TemplateResult => {
    const count = dailies.streak();
    const turnTo = (other: string): void => {
      month = other;
      draw();
    };
    return html`<div class="daily-lead">
        <div class="daily-streak">${icon("streak")}<p>
          <strong id="daily-streak">${count ? t("daily.streak", { count }) : ""}</strong>
          <strong id="daily-no-streak" ?hidden=${count}>${t("daily.no-streak")}</strong>
          <span class="small">${t(`game.${gamePage.game}`)}</span>
        </p></div>
        ${calendarView({ month, chosen: chosen(), turnTo, choose })}${dayView(chosen())}
      </div>
      ${
        leaderboard &&
        html`<details class="fold" id="leaderboard-fold" ?open=${opensUnfolded}>
          <summary>${t("leaderboard.title")}</summary>${leaderboard.view()}
        </details>`
      }
      <details class="fold">
        <summary>${t("daily.how")}</summary>
        <p>${t("daily.how-deal")}</p>
        <p>${t("daily.how-streak")}</p>
        ${leaderboard && html`<p>${t("leaderboard.trust")}</p>`}
      </details>`;
  };

  const draw = (): void => {
    if (month) render(showsOnlyRanking ? rankingView() : overview(), dialogBody("daily"));
  };

  whenOpened("daily", async () => {
    const { daily, win } = director.scene.victory?.saved ?? {};
    const ranked = askedRanking;
    [askedRanking, showsOnlyRanking] = [undefined, Boolean(ranked)];
    // What it last said may be "win it", to someone who has since done so.
    month = "";
    render(nothing, dialogBody("daily"));
    await dailies.read();
    const date =
      ranked ?? (win && daily && Date.now() - win.at < JUST_WON_MS ? daily : dailies.today);
    opensUnfolded = Boolean(dailies.bestWin(date));
    choose(date);
  });
  dailies.changed.on(() => {
    if (!month || !isShown("daily")) return;
    if (leaderboard?.isFor(chosen(), dailies.winsOn(chosen())) === false) choose(chosen());
    else draw();
  });
}
