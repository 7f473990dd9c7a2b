/** The daily deal's own page, which becomes its game's page once another deal is on the table. */
import type { Scene } from "../../director/mode.ts";
import { findGame, gamePage } from "../../site/config.ts";
import { dayOf, localDate } from "./dates.ts";

let dailyPage = gamePage.dailyPage;

export const isDailyPage = (): boolean => Boolean(dailyPage);

/** The path and query for the address bar. It renames the page when the daily deal has gone. */
export function followDailyPage({ address: { query }, subject, isPractice }: Scene): string {
  if (!dailyPage) return location.pathname + query;
  if (isPractice || dayOf(subject.start)) {
    // With no date, a bookmark opens each day's deal.
    return location.pathname + (query === `?daily=${localDate()}` ? "" : query);
  }
  document.title = dailyPage.gameTitle;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-language]")) {
    link.href = dailyPage.gameLinks[link.lang] ?? link.href;
  }
  dailyPage = null;
  return new URL(findGame(gamePage.game).link, location.href).pathname + query;
}
