/** A day's standings, as the API gives them and as a table. */
import { byId, element } from "../../lib/dom.ts";
import { t, timeText } from "../../site/text.ts";

export interface Entry {
  id: number;
  rank: number;
  nickname: string;
  moves: number;
  seconds: number;
  assisted: boolean;
  mine: boolean;
}

export interface Standings {
  total: number;
  par: number | null;
  entries: Entry[];
  mine: Entry | null;
}

/** The leaders, and the player's own entries wherever they are. */
export function listed(leaders: Entry[], own: Entry[]): Entry[] {
  const entries = new Map([...leaders, ...own].map((entry) => [entry.id, entry]));
  return [...entries.values()].sort((a, b) => a.rank - b.rank);
}

function row({ rank, nickname, moves, seconds, mine }: Entry): HTMLElement {
  return element(
    "tr",
    mine ? { "aria-current": "true" } : {},
    element("td", {}, String(rank)),
    element("td", {}, element("span", { class: "nickname" }, element("bdi", {}, nickname))),
    element("td", { "data-unit": t("leaderboard.unit", { count: moves }) }, String(moves)),
    element("td", {}, timeText(seconds * 1000)),
  );
}

export function drawStandings(entries: Entry[]): void {
  const helped = entries.filter(({ assisted }) => assisted);
  byId("leaderboard").hidden = !entries.length;
  byId("leaderboard-rows").replaceChildren(...entries.filter((one) => !one.assisted).map(row));
  const group = byId<HTMLTableSectionElement>("leaderboard-assisted");
  group.hidden = !helped.length;
  group.replaceChildren(group.rows[0] as HTMLElement, ...helped.map(row));
}
