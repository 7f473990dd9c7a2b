/** Puts on the table the game that the player has been playing on another device. */
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { gamePage } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { isOnDeal, type SavedGame } from "../../store/saved-game.ts";
import * as dealer from "./dealer.ts";
import { cameByEntrance } from "./entrance.ts";
import { gamesToResume } from "./last-played.ts";
import * as launcher from "./launcher.ts";
import { addressOfSaved } from "./links.ts";
import * as play from "./play.ts";
import * as switcher from "./switcher.ts";

/** Whoever has played here more lately than this may only be thinking. */
const IDLE_MS = 300_000;

let playedAt = 0;
/** The player has just asked for this page, or for its link, by its address. */
let isChosen = false;

/** From now until the next move, any game may take the table. */
export function expectOtherGame(): void {
  [playedAt, isChosen] = [0, false];
}

const isFree = (): boolean =>
  Date.now() - playedAt > IDLE_MS && ["playing", "paused"].includes(director.mode.name);

/** It opens the game that a new visit would, if that is among those that have arrived. */
export async function follow(arrived: SavedGame[]): Promise<void> {
  if (await play.catchUp()) director.show();
  const [saved, link] = [play.saved(), isChosen ? switcher.origin.link : undefined];
  const fits = (other: SavedGame): boolean =>
    link ? isOnDeal(other, saved) : !isChosen || other.game === saved.game;
  const last = (await gamesToResume()).find(fits);
  if (!isFree()) return;
  if (!last || last.id === saved.id || !arrived.some(({ id }) => id === last.id)) {
    if (saved.leftAt) switcher.open((await launcher.lastPlayed()) ?? dealer.deal());
  } else if (last.game !== gamePage.game) location.assign(addressOfSaved(last));
  else {
    switcher.open(await launcher.byId(last.id), link);
    if (link?.challenge) play.note(last, { challenge: link.challenge });
    const { waiting } = switcher.origin;
    notice.say(t("sync.resumed"), { choices: waiting ? [switcher.resumeChoice(waiting)] : [] });
  }
}

export function startFollowing(): void {
  isChosen = !cameByEntrance;
  if (play.saved().updatedAt > performance.timeOrigin && play.line.cursor) playedAt = Date.now();
  director.changed.on(({ cause, moves }) => {
    if (moves.length || cause === "deal") playedAt = Date.now();
  });
  document.addEventListener("visibilitychange", () => document.hidden && expectOtherGame());
}
