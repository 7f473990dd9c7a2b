import { RANKS, rankOf } from "../../engine/notation.ts";
import type { Why } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";

/** Such as "a free queen". No rank lies above the kings. */
function ranked(phrase: `${"last" | "a" | "another"}-free`, number: number): string {
  const rank = RANKS[number - 1];
  if (!rank) return t("why.a-place");
  return t(`why.${phrase}.${rank}`, { rank: t(`card.rank.${rank}`) });
}

/** What the losing move used up, and what that traps. With no reason, or no answer, it says so. */
export function whyText(why: Why | null | undefined): string {
  if (!why) return t(why === null ? "why.deeper" : "why.failed");
  const named = (["card", "moved", "taken", "rival", "stuck"] as const).map((name) => [
    name,
    theCard(why[name]),
  ]);
  const isOnHost = why.stuck === why.moved && why.moved !== why.taken;
  const blanks = {
    ...Object.fromEntries(named),
    last: ranked("last-free", rankOf(why.taken)),
    sought: ranked("a-free", rankOf(why.taken)),
    needed: ranked(isOnHost ? "another-free" : "a-free", rankOf(why.stuck) + 1),
  };
  return `${t(`why.cause.${why.cause}`, blanks)} ${t(`why.effect.${why.effect}`, blanks)}`;
}
