/** Keeps the daily deal and its streak in sight, beside the table. */

import { html, render } from "lit-html";
import { director } from "../../director/director.ts";
import { afterPaint, byId, setAttribute, setText } from "../../lib/dom.ts";
import { capital, dateText, t } from "../../site/text.ts";
import * as dailies from "./dailies.ts";
import { addDays, daysFrom, noonOn } from "./dates.ts";

export const longDate = (date: string): string =>
  capital(dateText(noonOn(date), { weekday: "long", day: "numeric", month: "long" }));

export const weekdayInitial = (date: string): string =>
  dateText(noonOn(date), { weekday: "narrow" });

/** Only a wide screen shows it. A page's first date is slow to write, so a phone is spared that. */
function drawWeek(): void {
  const { today } = dailies;
  if (!byId("today-week").offsetParent) return;
  setText("today-date", longDate(today));
  const days = daysFrom(addDays(today, -6), 7).map(
    (day) => html`<span data-state=${dailies.stateOf(day)}>${weekdayInitial(day)}</span>`,
  );
  render(days, byId("today-week"));
}

function draw(): void {
  const [{ today }, streak] = [dailies, dailies.streak()];
  const state = dailies.stateOf(today);
  setAttribute(byId("today"), "data-state", state);
  setAttribute(byId("today"), "data-streak", String(streak));
  setText("today-state", t(`today.${state}`));
  setText("today-streak", String(streak));
  drawWeek();
}

export function startToday(): void {
  let onTable = director.scene.address.saved;
  let hasMoved = false;
  dailies.changed.on(() => draw());
  void dailies.read();
  new ResizeObserver(() => drawWeek()).observe(byId("today"));
  // Only a game's coming, its first move and its win, which clears the address, can change a day.
  director.changed.on(({ cause }) => {
    const { saved } = director.scene.address;
    if (saved === onTable && (hasMoved || cause !== "move")) return;
    [onTable, hasMoved] = [saved, cause === "move"];
    afterPaint(() => dailies.read());
  });
}
