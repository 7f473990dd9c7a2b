/** What is worth saying of a win, by the rules of the statistics and of the daily streak. */

import { t } from "../../site/text.ts";
import { mainId } from "../../store/merge.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import * as dailies from "../daily/dailies.ts";
import { outscores } from "../statistics/scores.ts";
import { isCounted, type Statistics, summarise } from "../statistics/statistics.ts";
import { type Honour, honourFor, monthHonour, monthName } from "./honours.ts";

export interface News {
  text: string;
  icon?: "record" | "streak";
}

/** The statistics just before a win, and with it. */
export interface Step {
  before: Statistics;
  after: Statistics;
  isBestScore: boolean;
}

export function stepOf(won: SavedGame, games: SavedGame[]): Step {
  const wonAt = won.win?.at ?? 0;
  const earlier = games
    .filter(isCounted)
    .filter(
      ({ id, win, leftAt }) => mainId(id) !== mainId(won.id) && (win?.at ?? leftAt ?? 0) <= wonAt,
    );
  const counted = { ...won, id: mainId(won.id) };
  return {
    before: summarise(earlier),
    after: summarise([...earlier, counted]),
    isBestScore: outscores(counted, earlier),
  };
}

/** Times are shown in whole seconds, so a record must be a whole one better. */
const bestSeconds = ({ bestMs = 0 }: Statistics): number => Math.floor(bestMs / 1000);

/** A first win has nothing to beat. */
function recordsIn({ before, after, isBestScore }: Step): string[] {
  if (!before.won || after.won === before.won) return [];
  return [
    settings.showScore && isBestScore && "score",
    after.fewestMoves !== before.fewestMoves && "moves",
    settings.showClock && bestSeconds(after) < bestSeconds(before) && "time",
  ].filter((record) => record !== false);
}

function recordIn(step: Step): string | undefined {
  const [{ before, after }, records] = [step, recordsIn(step)];
  if (records.length) return t(`news.${records.join("-and-")}`);
  if (before.won || !after.won || settings.countFrom) return undefined;
  return t(before.assisted ? "news.first-unaided" : "news.first");
}

function runIn({ before, after }: Step): string | undefined {
  const count = after.streak;
  if (count < 2 || count === before.streak) return undefined;
  // During the first run of all, every win would be a record.
  const isRecord = count > before.bestStreak && count < after.won;
  return t(isRecord ? "news.best-run" : "news.run", { count });
}

function daysIn(won: SavedGame): string | undefined {
  const { month } = dailies.milestonesOf(won);
  if (month) return t("news.month", { month: monthName(month) });
  if (!dailies.owesStreakTo(won)) return undefined;
  const count = dailies.streak();
  // After a late win of yesterday's deal, tomorrow would be too late.
  const mayWait = count === 1 && dailies.stateOf(dailies.today) === "won";
  return mayWait ? t("news.first-day") : t("news.days", { count });
}

/** The daily streak comes first, since it is the reason to come back tomorrow. */
export function newsOf(won: SavedGame, step: Step): News | undefined {
  const [days, record] = [daysIn(won), recordIn(step)];
  if (record && !days) return { text: record, icon: "record" };
  const streak = days ?? runIn(step);
  return streak ? { text: streak, icon: "streak" } : undefined;
}

/** The honour that it owes to the player's other games. */
export function honourOf(won: SavedGame, step: Step): Honour | undefined {
  return monthHonour(won) ?? (recordsIn(step).length ? honourFor("record") : undefined);
}
