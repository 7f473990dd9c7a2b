/** The head of the statistics: the ring of wins, the records and the chart. */

import { byId, element, svg } from "../../lib/dom.ts";
import { dateText, numberText, t, timeText } from "../../site/text.ts";
import { signed } from "../par/wording.ts";
import type { Statistics } from "./statistics.ts";

const NONE = "–";

const percent = (share: number): string => numberText(share, { style: "percent" });

function list(id: string, values: Record<string, string | number>): void {
  const rows = Object.entries(values).map(([name, value]) =>
    element(
      "div",
      { class: name },
      element("dt", {}, t(`statistics.${name}`)),
      element("dd", { "data-figure": name }, typeof value === "number" ? numberText(value) : value),
    ),
  );
  byId(id).replaceChildren(...rows);
}

/** Its number counts every win, and its colours tell those with help apart. */
function drawRing({ played, won, assisted }: Statistics): void {
  const ring = byId("statistics-ring");
  const count = won + assisted;
  ring.style.setProperty("--won", `${won / (played || 1)}turn`);
  ring.style.setProperty("--all-wins", `${count / (played || 1)}turn`);
  const number = element("strong", {}, numberText(count));
  ring.replaceChildren(number, " ", t("statistics.wins", { count }));
}

/** The labels are outside the drawing, so that they keep the size of the text. */
function chart({ trend }: Statistics): Element[] {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last || first === last) return [];
  const points = trend.map(({ rate }, index) => `${index / (trend.length - 1)},${1 - rate}`);
  const label = trend.map(({ rate }) => percent(rate)).join(", ");
  const [from, to] = [first, last].map(({ at }) => dateText(at, { dateStyle: "medium" }));
  const scale = [1, 0].map((rate) => element("span", {}, percent(rate)));
  return [
    element("p", { "aria-hidden": "true" }, ...scale),
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": label },
      svg("polygon", { points: `0,1 ${points.join(" ")} 1,1` }),
      svg("polyline", { points: points.join(" ") }),
    ),
    element("figcaption", {}, t("statistics.chart", { from: from as string, to: to as string })),
  ];
}

export function drawFigures(totals: Statistics): void {
  const { played, won, assisted, overPar } = totals;
  const total = overPar.length;
  const inPar = overPar.filter((over) => over <= 0).length;
  drawRing(totals);
  list("statistics-shares", { won, assisted, lost: played - won - assisted, played });
  list("statistics-records", {
    streak: totals.streak,
    "best-time": totals.bestMs === undefined ? NONE : timeText(totals.bestMs),
    "fewest-moves": totals.fewestMoves ?? NONE,
  });
  byId("statistics-records").hidden = !won;
  list("statistics-details", {
    rate: played ? percent(won / played) : NONE,
    "best-streak": totals.bestStreak,
    "over-par": total ? signed(overPar.reduce((sum, over) => sum + over) / total) : NONE,
    "in-par": total ? t("statistics.some-of", { some: inPar, total }) : NONE,
  });
  byId("statistics-chart").replaceChildren(...chart(totals));
}
