/** The player's own game: the only mode in which a saved game changes. */
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Cause, Mode, Scene } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { outdated } from "../../store/changes.ts";
import { noteHelp } from "../../store/games.ts";
import { mainId } from "../../store/merge.ts";
import { gatherSaves } from "../../store/migration.ts";
import { dealOf, isStarted } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { attentionChanged, isAtTable } from "../../ui/attention.ts";
import { movesThatFollow } from "./auto-play.ts";
import * as launcher from "./launcher.ts";
import { queryFor } from "./links.ts";
import { pausedOver } from "./paused.ts";
import * as play from "./play.ts";
import { help, playableCommands } from "./playable.ts";
import * as switcher from "./switcher.ts";
import { dealTitle } from "./wording.ts";

const CLOCK_SAVE_MS = 5000;

function go(line: Line, cause: Cause): void {
  const isNew = cause === "move" || cause === "finish" || line.moves !== play.line.moves;
  if (isNew) play.move(line);
  else play.seek(line);
  director.show(cause);
}

function makeMove(move: Move): void {
  const { line } = play;
  const following = settings.autoPlay
    ? movesThatFollow(line.position, move, play.saved().held)
    : [];
  const tap = [move, ...following].slice(0, config.mostMoves - line.cursor);
  if (tap.length) go(line.play(...tap), "move");
  else notice.say(t("table.full"));
}

function restart(): void {
  const saved = play.saved();
  // A win stands, so playing its deal again is another game.
  if (saved.win) {
    const again = launcher.nextOn(saved, [saved], { daily: saved.daily, grade: saved.grade });
    play.replaceWith(again, { givesUp: false });
    director.show("deal");
  } else if (play.line.cursor) {
    play.restart();
    director.show();
    notice.say(t("table.restarted"), { choices: [switcher.takeBackChoice()] });
  }
}

const playing: Mode = {
  name: "playing",

  get scene(): Scene {
    const [saved, { line, clock }, { link, waiting }] = [play.saved(), play, switcher.origin];
    const { isWon } = line.position;
    const query = link
      ? queryFor({ start: saved.start, daily: saved.daily, challenge: link.challenge })
      : "";
    return {
      subject: line,
      title: dealTitle(saved, Boolean(link)),
      clock,
      // A reload after a win moves on, instead of dealing the link again.
      address: isWon ? { query: "" } : { query, saved: saved.id },
      isKnownWinnable: Boolean(saved.grade || saved.daily || saved.win || saved.assisted),
      moveList: { line, first: 0, last: line.moves.length, faintAfter: line.cursor },
      victory: isWon && saved.win ? { saved, waiting } : undefined,
    };
  },

  get commands(): Handlers {
    const { line } = play;
    const hasCards = !line.position.isWon;
    return {
      ...playableCommands(line, go),
      ...(play.canGoBack() && { undo: switcher.goBack }),
      move: hasCards && ((move) => help.warnsAgainst?.(move) || makeMove(move)),
      insist: hasCards && makeMove,
      restart,
      new: () => switcher.deal({ givesUp: true }),
      ...(!hasCards && { pause: false }),
    };
  },
};

/** What any mode may ask about the player's games. None of it loses the one on the table. */
const everywhere: Handlers = {
  new: () => switcher.deal({ givesUp: false }),
  open: async (link) => switcher.open(await launcher.linked(link), link),
  resume: async (id) => switcher.open(await launcher.byId(id)),
  "take-up": switcher.takeUp,
  pause: () => director.enter(pausedOver(director.mode)),
  "note-help": () => {
    const { isPractice, subject } = director.scene;
    if (isPractice) return;
    play.note(dealOf(subject), { assisted: true });
    void noteHelp(dealOf(subject));
  },
};

function runClock(): void {
  const { line, clock } = play;
  const isTimed = isStarted(play.saved()) && line.moves.length > 0 && !line.position.isWon;
  const wasRunning = clock.isRunning;
  clock.run(isTimed && director.mode === playing && isAtTable());
  if (wasRunning && !clock.isRunning) play.saveClock();
}

async function catchUp(): Promise<void> {
  if (await play.catchUp()) director.show();
}

export function startPlaying(): void {
  director.changed.on(runClock);
  attentionChanged.on(runClock);
  outdated.on((ids) => ids.includes(mainId(play.saved().id)) && catchUp());
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || gatherSaves().then(catchUp),
  );
  addEventListener("pagehide", play.saveClock);
  setInterval(() => play.clock.isRunning && play.saveClock(), CLOCK_SAVE_MS);
  director.start(playing, everywhere);
}
