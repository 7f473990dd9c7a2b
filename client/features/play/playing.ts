/** The player's own game: the only mode in which a record changes. */
import type { Handlers } from "../../director/commands.ts";
import type { Cause, Mode, Scene } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { type Help, isStarted } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { changedElsewhere } from "../../store/tabs.ts";
import { recoverWrites } from "../../store/writing.ts";
import { attentionChanged, isAtTable } from "../../ui/attention.ts";
import { takeBackChoice } from "../../ui/choices.ts";
import type { Kit } from "../review/kit.ts";
import { movesThatFollow } from "./auto-play.ts";
import type { Launcher } from "./launcher.ts";
import { queryFor } from "./links.ts";
import type { Play } from "./play.ts";
import { playableCommands } from "./playable.ts";
import { type Origin, Switcher } from "./switcher.ts";
import { dealTitle } from "./wording.ts";

const CLOCK_SAVE_MS = 5000;

export class Playing implements Mode {
  readonly name = "playing";
  readonly switcher: Switcher;
  readonly #kit: Kit;
  readonly #play: Play;
  readonly #launcher: Launcher;

  constructor(kit: Kit, play: Play, launcher: Launcher, origin: Origin) {
    this.#kit = kit;
    this.#play = play;
    this.#launcher = launcher;
    this.switcher = new Switcher(kit, play, launcher, origin, (cause) => this.#show(cause));
    play.forked.on(() => kit.director.show());
    kit.pars.found.on(({ par, ...deal }) => play.notePar(deal, par));
    attentionChanged.on(() => this.#runClock());
    changedElsewhere.on(
      (id) => [play.saved.id, play.saved.replaces].includes(id) && this.#catchUp(),
    );
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || recoverWrites().then(() => this.#catchUp()),
    );
    addEventListener("pagehide", () => play.saveClock());
    setInterval(() => play.clock.isRunning && play.saveClock(), CLOCK_SAVE_MS);
  }

  get scene(): Scene {
    const { saved, line, clock } = this.#play;
    const { link, waiting } = this.switcher.origin;
    const { isWon } = line.position;
    return {
      subject: line,
      title: dealTitle(saved, Boolean(link)),
      clock,
      // A reload after a win moves on, instead of dealing the link again.
      address: isWon
        ? { query: "" }
        : {
            query: link ? queryFor({ start: saved.start, daily: saved.daily }) : "",
            saved: saved.id,
          },
      isKnownWinnable: Boolean(saved.grade || saved.daily || saved.win || saved.assisted),
      victory: isWon && saved.win ? { saved, waiting } : undefined,
    };
  }

  get commands(): Handlers {
    const { line, canGoBack } = this.#play;
    const hasCards = !line.position.isWon;
    return {
      ...playableCommands(this.#kit, line, (next, cause) => this.#go(next, cause)),
      ...(canGoBack && { undo: () => this.switcher.goBack() }),
      move: hasCards && ((move) => this.#kit.verdicts.warnsAgainst(move) || this.#move(move)),
      insist: hasCards && ((move) => this.#move(move)),
      seek: (cursor) => {
        if (cursor < line.cursor) this.#play.abandonLine();
        this.#go(line.seek(cursor), "jump");
      },
      restart: () => this.#restart(),
      new: () => this.switcher.deal({ givesUp: true }),
      ...(!hasCards && { pause: false }),
    };
  }

  /** What any mode may ask about the player's games. None of it loses the one on the table. */
  get everywhere(): Handlers {
    const [launcher, { switcher }] = [this.#launcher, this];
    return {
      new: () => switcher.deal({ givesUp: false }),
      open: (link) => switcher.open(launcher.linked(link), link),
      resume: (id) => switcher.open(launcher.byId(id)),
      "take-up": (request) => switcher.takeUp(request),
      "note-help": () => this.#noteHelp({ assisted: true }),
      "note-solution": () => this.#noteHelp({ assisted: true, sawSolution: true }),
      reconsider: (done) => switcher.reconsider().finally(done),
    };
  }

  enter(until: AbortSignal): void {
    this.#runClock();
    until.addEventListener("abort", () => this.#runClock(false));
  }

  #noteHelp(help: Help): void {
    const { isPractice, subject } = this.#kit.director.scene;
    if (!isPractice) void this.#play.noteHelp(subject.start, help);
  }

  #move(move: Move): void {
    const { engine, notice } = this.#kit;
    const { line, saved } = this.#play;
    const following = settings.autoPlay
      ? movesThatFollow(engine, line.position, move, saved.held)
      : [];
    const tap = [move, ...following].slice(0, config.mostMoves - line.cursor);
    if (tap.length) this.#go(line.play(...tap), "move");
    else notice.say(t("table.full"));
  }

  #go(line: Line, cause: Cause): void {
    const isNew = cause === "move" || cause === "finish" || line.moves !== this.#play.line.moves;
    if (isNew) this.#play.move(line);
    else this.#play.seek(line);
    this.#show(cause);
  }

  #restart(): void {
    const { saved, line } = this.#play;
    // A win stands, so playing its deal again is another game.
    if (saved.win) {
      this.#play.replaceWith(this.#launcher.again(saved), { givesUp: false });
      this.#show("deal");
    } else if (line.cursor) {
      this.#play.restart();
      this.#show("jump");
      this.#kit.notice.say(t("table.restarted"), { choices: [takeBackChoice(this.#kit.director)] });
    }
  }

  async #catchUp(): Promise<void> {
    if (await this.#play.catchUp()) this.#show("jump");
  }

  #show(cause: Cause): void {
    this.#runClock();
    this.#kit.director.show(cause);
  }

  #runClock(hasTable = this.#kit.director.mode === this): void {
    const { saved, line, clock } = this.#play;
    const isTimed = isStarted(saved) && line.moves.length > 0 && !line.position.isWon;
    const wasRunning = clock.isRunning;
    clock.run(isTimed && hasTable && isAtTable());
    if (wasRunning && !clock.isRunning) this.#play.saveClock();
  }
}
