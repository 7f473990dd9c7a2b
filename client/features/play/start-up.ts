/** Which game the page opens with. */
import type { Link } from "../../engine/types.ts";
import { gamePage } from "../../site/config.ts";
import { problemText, t } from "../../site/text.ts";
import { foundDamaged, gamesOn } from "../../store/games.ts";
import { isFinished, isStarted, type SavedGame } from "../../store/saved-game.ts";
import { isDailyPage } from "../daily/daily-page.ts";
import { dayOf } from "../daily/dates.ts";
import * as dealer from "./dealer.ts";
import * as launcher from "./launcher.ts";
import { readLink } from "./links.ts";
import * as play from "./play.ts";
import * as switcher from "./switcher.ts";

export interface StartUp {
  /** A link with moves. It is reviewed over the player's own game. */
  toReview?: { link: Link; isOwn: boolean };
  wantsSolution: boolean;
  /** What the link shows would make assisted a game that is not, so the player is asked first. */
  wouldSpoil: boolean;
  /** The solver's page has shown how this board is won. */
  sawSolution: boolean;
  warning: string;
}

const MOST_PROBLEMS = 3;

export const namesGame = (query: URLSearchParams): boolean =>
  ["deal", "board", "daily", "saved"].some((name) => query.has(name));

async function reviewOf(link: Link) {
  const games = await gamesOn({ game: gamePage.game, start: link.start });
  const isThrough = (saved: SavedGame): boolean => launcher.wentThrough(saved, link.moves ?? []);
  const isAtStake = (saved: SavedGame): boolean =>
    !isFinished(saved) && !saved.assisted && !isThrough(saved);
  const isUnplayedDaily = !games.length && Boolean(dayOf(link.start));
  const toReview = { link, isOwn: games.some(isThrough) };
  return { toReview, wouldSpoil: isUnplayedDaily || games.some(isAtStake) };
}

/** `keptId` is the game that this tab had before a reload. */
export async function startUp(query: URLSearchParams, keptId?: string): Promise<StartUp> {
  const warnings = new Set<string>();
  foundDamaged.on(() => warnings.add(t("save.damaged")));
  const wantsToday = isDailyPage() && !namesGame(query);
  if (wantsToday) query.set("daily", "");
  const read = await readLink(query);
  if (Array.isArray(read)) {
    warnings.add([t("table.bad-link"), ...read.slice(0, MOST_PROBLEMS).map(problemText)].join(" "));
  }
  const anyLink = Array.isArray(read) ? undefined : (read ?? undefined);
  const [link, withMoves] = anyLink?.moves ? [undefined, anyLink] : [anyLink];

  const namedId = query.get("saved");
  const left = keptId ? await launcher.byId(keptId) : undefined;
  // A deal that lay untouched past midnight gives way to today's.
  const kept = wantsToday && left && !isStarted(left) ? undefined : left;
  const named = namedId ? await launcher.byId(namedId) : undefined;
  const chosen = kept ? undefined : (named ?? (link && (await launcher.linked(link))));
  const found = kept ?? chosen ?? (await launcher.lastPlayed()) ?? (await launcher.lastDealt());
  play.begin(found ?? dealer.deal());
  if (chosen) play.open(chosen);
  if (link?.challenge && chosen) play.note(chosen, { challenge: link.challenge });
  if (found?.replaces) await play.catchUp();
  const wantsSolution = Boolean(link) && query.has("watch");
  const sawSolution = Boolean(link) && query.has("assisted");
  const saved = play.saved();
  const isAtStake = !saved.assisted && (isStarted(saved) || Boolean(saved.daily));
  Object.assign(switcher.origin, {
    link,
    waiting: link && (await launcher.lastPlayed(saved.id))?.id,
  });
  return {
    wouldSpoil: wantsSolution && !sawSolution && isAtStake,
    ...(withMoves && (await reviewOf(withMoves))),
    wantsSolution,
    sawSolution,
    warning: [...warnings].join(" "),
  };
}
