/** What a win earns a medal for. */
import { capital, dateText, t } from "../../site/text.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import * as dailies from "../daily/dailies.ts";
import { noonOn } from "../daily/dates.ts";

/** A win shows only one honour: the first of these that it has. */
const RAREST_FIRST = ["month", "under", "equal", "record"] as const;

export interface Honour {
  kind: (typeof RAREST_FIRST)[number];
  label: string;
}

export const honourFor = (kind: "under" | "equal" | "record"): Honour => ({
  kind,
  label: t(`honour.${kind}`),
});

export const monthName = (date: string): string => dateText(noonOn(date), { month: "long" });

/** For the last daily deal of a calendar month to be won, and for each 30 days of a streak. */
export function monthHonour(won: SavedGame): Honour | undefined {
  const { month, days } = dailies.milestonesOf(won);
  const label = month ? capital(monthName(month)) : days && t("honour.days", { count: days });
  return label ? { kind: "month", label } : undefined;
}

export function rarest(honours: (Honour | undefined)[]): Honour | undefined {
  return RAREST_FIRST.map((kind) => honours.find((one) => one?.kind === kind)).find(Boolean);
}
