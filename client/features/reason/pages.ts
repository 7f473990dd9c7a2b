/** A chain, cut into what is shown at one time: a sentence and an arrow for each link. */
import type { Arrow, Card, ChainLink, Slot, Trap, Why } from "../../engine/types.ts";
import { linkText } from "../mistakes/wording.ts";

export interface Page {
  text: string;
  trap: Trap;
}

/** These take a few words, and no arrow of their own. */
const BRIEF = ["stays", "no-other-host", "no-way-down", "never-both", "no-host", "king"];

function fitTogether(a: ChainLink, b: ChainLink): boolean {
  const [obstacle, ...more] = [a.obstacle, b.obstacle].filter((one) => one !== "none");
  return !obstacle || (!more.length && BRIEF.includes(obstacle));
}

/** From a card down to the one that it covers, or across to the one that it needs. */
function arrowsOf(link: ChainLink, origin: Slot | undefined): Arrow[] {
  const { tie, obstacle, by, card, mover = "", place, other } = link;
  const own: Arrow = tie.startsWith("needs") ? [card, by] : [by, card];
  // The cards of a foundation lie in one place, so this arrow shows the move instead.
  const arrows = tie !== "under-at-home" ? [own] : origin ? [[origin, by] as Arrow] : [];
  const isForOther = ["host-shared", "spends-host", "detour"].includes(obstacle);
  return place ? [...arrows, [isForOther ? (other as Card) : mover, place]] : arrows;
}

/** `origin` is the pile that the losing move left. */
export function pagesOf(why: Why, origin: Slot): Page[] {
  const groups: ChainLink[][] = [];
  for (const link of why.links) {
    const [first, second] = groups.at(-1) ?? [];
    if (first && !second && fitTogether(first, link)) groups.at(-1)?.push(link);
    else groups.push([link]);
  }
  return groups.map((links) => ({
    text: links.map((link) => linkText(why, link)).join(" "),
    trap: {
      card: why.card,
      moved: why.moved,
      named: links.flatMap(({ by, card, place, other }) => [by, card, place ?? by, other ?? by]),
      arrows: links.flatMap((link) => arrowsOf(link, link === why.links[0] ? origin : undefined)),
    },
  }));
}
