/** Puts on the table the game that the player has been playing on another device, or offers it. */
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { gamePage } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { isVariant, mainId } from "../../store/merge.ts";
import { isFinished, isOnDeal, type SavedGame } from "../../store/saved-game.ts";
import { isAtTable, setElsewhere } from "../../ui/attention.ts";
import { isDialogOpen, isShown } from "../../ui/dialogs.ts";
import * as dealer from "./dealer.ts";
import { entranceMark } from "./entrance.ts";
import { gamesToResume } from "./last-played.ts";
import * as launcher from "./launcher.ts";
import { addressOfSaved } from "./links.ts";
import * as play from "./play.ts";
import * as switcher from "./switcher.ts";

/** Whoever has played here more lately than this may only be thinking. */
const IDLE_MS = 300_000;
const MARK = "#continue-followed";

let playedAt = 0;
/** The player has just asked for this page, or for its link, by its address. */
let isChosen = false;
let offeredId = "";

/** From now until the next move, any game may take the table. */
export function expectOtherGame(): void {
  [playedAt, isChosen] = [0, false];
}

const isIdle = (): boolean =>
  Date.now() - playedAt > IDLE_MS &&
  ["playing", "paused"].includes(director.mode.name) &&
  (!isDialogOpen() || isShown("devices"));

/** Whether the game is what the player came here for, as far as is known. */
function fits(other: SavedGame): boolean {
  const saved = play.saved();
  const wantsDeal = (isChosen && switcher.origin.link) || (saved.challenge && !saved.moves);
  return wantsDeal ? isOnDeal(other, saved) : !isChosen || other.game === saved.game;
}

/** The clock waits for a touch: nobody may be here, and its time would reach the other device. */
function tellOfFollowing(): void {
  setElsewhere(true);
  const { waiting } = switcher.origin;
  notice.say(t("sync.resumed"), { choices: waiting ? [switcher.resumeChoice(waiting)] : [] });
}

async function open(game: SavedGame): Promise<void> {
  if (game.game !== gamePage.game) return location.replace(addressOfSaved(game) + MARK);
  const link = isOnDeal(game, play.saved()) ? switcher.origin.link : undefined;
  switcher.open(await launcher.byId(game.id), link);
  if (link?.challenge) play.note(game, { challenge: link.challenge });
  tellOfFollowing();
}

function offer(game: SavedGame): void {
  if (offeredId === game.id) return;
  offeredId = game.id;
  const choices = [{ label: t("sync.follow"), run: () => open(game) }];
  notice.say(t("sync.elsewhere", { game: t(`game.${game.game}`) }), {
    choices,
    outlastsMoves: true,
  });
}

/** It goes for the game that a new visit would open, if that is among those that have arrived. */
export async function follow(arrived: SavedGame[]): Promise<void> {
  const { id, updatedAt } = play.saved();
  const hasMoved = arrived.some(
    (one) => mainId(one.id) === mainId(id) && one.updatedAt > updatedAt,
  );
  if (hasMoved) setElsewhere(true);
  if (await play.catchUp()) director.show();
  const games = (await gamesToResume()).filter((one) => !isVariant(one));
  const [last, fitting] = [games[0], games.find(fits)].map((game) =>
    game?.id !== play.saved().id && arrived.some((one) => one.id === game?.id) ? game : undefined,
  );
  if (fitting && isIdle()) await open(fitting);
  else if (last) offer(last);
  else if (hasMoved && isIdle() && isFinished(play.saved()) && !play.line.position.isWon) {
    switcher.open((await launcher.lastPlayed()) ?? dealer.deal());
  }
}

export function startFollowing(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  isChosen = !entranceMark && visit?.type !== "reload";
  if (entranceMark === MARK) tellOfFollowing();
  // The table can be played before this script has come.
  else if (play.line.cursor && play.saved().updatedAt > performance.timeOrigin)
    playedAt = Date.now();
  director.changed.on(({ cause, moves }) => {
    if (moves.length) setElsewhere(false);
    if (moves.length || (cause === "deal" && isAtTable())) playedAt = Date.now();
  });
  for (const touch of ["pointerdown", "keydown"]) {
    addEventListener(touch, () => setElsewhere(false), true);
  }
  document.addEventListener("visibilitychange", () => document.hidden && expectOtherGame());
}
