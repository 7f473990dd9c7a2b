/** The player's own game: the only mode in which a record changes. */
import type { Handlers } from "../../director/commands.ts";
import type { Cause, Mode, Scene } from "../../director/mode.ts";
import type { Engine } from "../../engine/engine.ts";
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
import { nextOn } from "./launcher.ts";
import { queryFor } from "./links.ts";
import type { Play } from "./play.ts";
import { type Help, playableCommands } from "./playable.ts";
import { type Origin, Switcher, type SwitcherContext, takeBackChoice } from "./switcher.ts";
import { dealTitle } from "./wording.ts";

const CLOCK_SAVE_MS = 5000;

interface PlayingContext extends SwitcherContext {
  engine: Engine;
  help: Help;
}

export class Playing implements Mode {
  readonly name = "playing";
  readonly switcher: Switcher;
  readonly #context: PlayingContext;
  readonly #play: Play;

  constructor(context: PlayingContext, origin: Origin) {
    const { play } = context;
    this.#context = context;
    this.#play = play;
    this.switcher = new Switcher(context, origin, (cause) => this.#show(cause));
    attentionChanged.on(() => this.#runClock());
    outdated.on((ids) => ids.includes(mainId(play.saved.id)) && this.#catchUp());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) void gatherSaves().then(() => this.#catchUp());
    });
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
      ...playableCommands(this.#context.help, line, (next, cause) => this.#go(next, cause)),
      ...(canGoBack && { undo: () => this.switcher.goBack() }),
      move: hasCards && ((move) => this.#context.help.warnsAgainst(move) || this.#move(move)),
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
    const [{ launcher }, { switcher }] = [this.#context, this];
    return {
      new: () => switcher.deal({ givesUp: false }),
      open: (link) => switcher.open(launcher.linked(link), link),
      resume: (id) => switcher.open(launcher.byId(id)),
      "take-up": (request) => switcher.takeUp(request),
      "note-help": () => this.#noteHelp(),
      reconsider: (done) => switcher.reconsider().finally(done),
    };
  }

  enter(until: AbortSignal): void {
    this.#runClock();
    until.addEventListener("abort", () => this.#runClock(false));
  }

  #noteHelp(): void {
    const { isPractice, subject } = this.#context.director.scene;
    if (isPractice) return;
    this.#play.note(dealOf(subject), { assisted: true });
    void noteHelp(dealOf(subject));
  }

  #move(move: Move): void {
    const { engine, notice } = this.#context;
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
      const again = nextOn(saved, [saved], { daily: saved.daily, grade: saved.grade });
      this.#play.replaceWith(again, { givesUp: false });
      this.#show("deal");
    } else if (line.cursor) {
      this.#play.restart();
      this.#show("jump");
      this.#context.notice.say(t("table.restarted"), {
        choices: [takeBackChoice(this.#context.director)],
      });
    }
  }

  async #catchUp(): Promise<void> {
    if (await this.#play.catchUp()) this.#show("jump");
  }

  #show(cause: Cause): void {
    this.#runClock();
    this.#context.director.show(cause);
  }

  #runClock(hasTable = this.#context.director.mode === this): void {
    const { saved, line, clock } = this.#play;
    const isTimed = isStarted(saved) && line.moves.length > 0 && !line.position.isWon;
    const wasRunning = clock.isRunning;
    clock.run(isTimed && hasTable && isAtTable());
    if (wasRunning && !clock.isRunning) this.#play.saveClock();
  }
}
