/** A month of daily deals. */

import { html, type TemplateResult } from "lit-html";
import { gamePage } from "../../site/config.ts";
import { capital, dateText, firstWeekday, t } from "../../site/text.ts";
import { icon } from "../../ui/chips.ts";
import * as dailies from "./dailies.ts";
import { addDays, daysFrom, daysOfMonth, firstOfMonth, noonOn } from "./dates.ts";
import { weekdayInitial } from "./today.ts";

const A_SUNDAY = "2023-12-31";

interface Calendar {
  month: string;
  chosen: string;
  turnTo: (month: string) => void;
  choose: (date: string) => void;
}

function dayButton({ month, chosen, choose }: Calendar, date: string): TemplateResult {
  const isWon = dailies.stateOf(date) === "won";
  const name = dateText(noonOn(date), { day: "numeric", month: "long" });
  const column = ((noonOn(date).getDay() - firstWeekday() + 7) % 7) + 1;
  return html`<button type="button" class=${isWon ? "won" : ""} data-date=${date}
    aria-label=${isWon ? t("daily.day-won", { date: name }) : name} aria-pressed=${date === chosen}
    aria-current=${date === dailies.today ? "date" : "false"}
    .style=${date === month ? `grid-column: ${column}` : ""}
    ?disabled=${date > dailies.lastDay() || date < gamePage.daily.first}
    @click=${() => choose(date)}>${Number(date.slice(8))}</button>`;
}

export function calendarView(calendar: Calendar): TemplateResult {
  const { month, turnTo } = calendar;
  const turnButton = (name: string, picture: string, days: number): TemplateResult => {
    const other = firstOfMonth(addDays(month, days));
    const exists = other >= firstOfMonth(gamePage.daily.first) && other <= dailies.lastDay();
    return html`<button type="button" class="icon-button" id="daily-${name}" aria-disabled=${!exists}
      aria-label=${t(`daily.${name}`)} @click=${() => exists && turnTo(other)}>${icon(picture)}</button>`;
  };
  const week = daysFrom(addDays(A_SUNDAY, firstWeekday()), 7);
  const days = daysOfMonth(month);
  const name = capital(dateText(noonOn(month), { month: "long", year: "numeric" }));
  return html`<div class="daily-calendar">
    <div class="month">
      ${turnButton("earlier", "back", -1)}
      <h3 id="daily-month" aria-live="polite">${name}</h3>
      ${turnButton("later", "forward", 31)}
    </div>
    <div id="calendar" class="calendar" role="group" aria-labelledby="daily-month">
      ${week.map((day) => html`<span aria-hidden="true">${weekdayInitial(day)}</span>`)}
      ${days.map((day) => dayButton(calendar, day))}
    </div>
  </div>`;
}
