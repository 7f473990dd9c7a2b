/** Card faces, put together from the symbols that the page carries. */
import { suitOf } from "../engine/notation.ts";
import type { Card } from "../engine/types.ts";
import { byId, element, svg } from "../lib/dom.ts";

const outlineOf = (id: string): string => byId(id).firstElementChild?.getAttribute("d") as string;

/** Plain paths: a card changes parent with every move, and each `<use>` would be rebuilt. */
function drawing(id: string, className: string, ...paths: SVGElement[]): SVGElement {
  const viewBox = byId(id).getAttribute("viewBox") as string;
  const content = paths.length ? paths : [svg("path", { d: outlineOf(id) })];
  return svg("svg", { class: className, viewBox }, ...content);
}

function artFor(card: Card): Element[] {
  if (/^[JQK]/.test(card)) return [element("span", { class: "court", "data-court": card })];
  const [suit, spots] = [`suit-${suitOf(card)}`, `pips-${card[0]}`];
  if (card.startsWith("A")) return [drawing(suit, "pip ace")];
  const pips = [...byId(spots).children].map((spot) =>
    svg("path", { d: outlineOf(suit), transform: spot.getAttribute("transform") as string }),
  );
  // Small cards show the single large pip, and large ones count them out.
  return [drawing(suit, "pip"), drawing(spots, "pips", ...pips)];
}

/** The rank and suit again, upside down. Only large cards show it. */
function lowerIndex(rank: string, suit: string): SVGElement {
  const width = Number(byId(rank).getAttribute("viewBox")?.split(" ")[2]);
  return svg(
    "svg",
    { class: "lower-index", viewBox: "-41 0 82 174" },
    svg("path", { d: outlineOf(rank), transform: `translate(${width / 2} 174) scale(-1)` }),
    svg("path", { d: outlineOf(suit), transform: "translate(31 62) scale(-0.62)" }),
  );
}

export function faceOf(card: Card): Element[] {
  const [rank, suit] = [`rank-${card[0]}`, `suit-${suitOf(card)}`];
  return [drawing(rank, "rank"), drawing(suit, "suit"), ...artFor(card), lowerIndex(rank, suit)];
}
