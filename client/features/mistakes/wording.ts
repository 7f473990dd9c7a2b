/** The chain of a loss in words. docena/cli/why_text.py makes the same sentences. */
import { RANKS, rankOf } from "../../engine/notation.ts";
import type { Card, ChainLink, Why } from "../../engine/types.ts";
import { capital, t, theCard } from "../../site/text.ts";

/** Such as "another free queen", for a jack. Nothing for a king, which has no host. */
export function hostsOf(card: Card, phrase: `${"last" | "another" | "no"}-free`): string {
  const rank = RANKS[rankOf(card)];
  return rank ? t(`why.${phrase}.${rank}`, { rank: t(`card.rank.${rank}`) }) : "";
}

/** What holds the link's card up, and then why there is no way round that. */
export function linkText({ cause, links }: Why, link: ChainLink): string {
  const { tie, obstacle, ...cards } = link;
  const named = Object.entries(cards).map(([name, card]) => [name, card && theCard(card)]);
  const mover = link.mover ?? link.by;
  const blanks = {
    ...Object.fromEntries(named),
    last: hostsOf(link.by, "last-free"),
    another: hostsOf(mover, "another-free"),
    none: hostsOf(mover, "no-free"),
  };
  const keys = [link === links[0] ? `why.cause.${cause}` : `why.tie.${tie}`];
  if (obstacle !== "none") keys.push(`why.obstacle.${obstacle}`);
  return keys.map((key) => capital(t(key, blanks))).join(" ");
}

/** `null` if no reason is proved, and nothing if the search failed. */
export const noReasonText = (why: null | undefined): string =>
  t(why === null ? "why.deeper" : "why.failed");
