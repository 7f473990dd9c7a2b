/** The player's own game: the only mode in which a record changes. */
import type { Arguments, Handlers } from "../director/commands.ts";
import type { Cause, Mode, Scene } from "../director/mode.ts";
import { cardMoved, joinMoves } from "../engine/notation.ts";
import { isFoundation } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import type { Launcher } from "../game/launcher.ts";
import type { Line } from "../game/line.ts";
import { type Link, queryFor } from "../game/links.ts";
import type { Play } from "../game/play.ts";
import { choiceOf, resumeChoice } from "../hud/choices.ts";
import { dealName } from "../hud/game-text.ts";
import { attentionChanged, isAtTable } from "../page/attention.ts";
import { config } from "../page/config.ts";
import { t } from "../page/text.ts";
import {
  type Help,
  isFinished,
  isStarted,
  isUnderWay,
  type SavedGame,
} from "../store/saved-game.ts";
import { settings } from "../store/settings.ts";
import { changedElsewhere } from "../store/tabs.ts";
import { recoverWrites } from "../store/writing.ts";
import type { Kit } from "./kit.ts";
import { playableCommands } from "./playable.ts";

const CLOCK_SAVE_MS = 5000;

/** How the game came to the table: by a link, and with the id of another set aside for it. */
export interface Origin {
  link?: Link;
  waiting?: string;
}

export class Playing implements Mode {
  readonly name = "playing";
  readonly #kit: Kit;
  readonly #play: Play;
  readonly #launcher: Launcher;
  #origin: Origin;

  constructor(kit: Kit, play: Play, launcher: Launcher, origin: Origin) {
    this.#kit = kit;
    this.#play = play;
    this.#launcher = launcher;
    this.#origin = origin;
    play.forked.on(() => kit.director.show());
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
    const { link, waiting } = this.#origin;
    const { isWon } = line.position;
    return {
      subject: line,
      title: dealName(saved),
      clock,
      // A reload after a win moves on, instead of dealing the link again.
      address: isWon
        ? { query: "" }
        : {
            query: link ? queryFor({ start: saved.start, daily: saved.daily }) : "",
            saved: saved.id,
          },
      victory: isWon && saved.win ? { saved, waiting } : undefined,
    };
  }

  get commands(): Handlers {
    const { line, canGoBack } = this.#play;
    const hasCards = !line.position.isWon;
    return {
      ...playableCommands(this.#kit, line, (next, cause) => this.#go(next, cause)),
      ...(canGoBack && { undo: () => this.#goBack() }),
      move: hasCards && ((move) => this.#kit.verdicts.warnsAgainst(move) || this.#move(move)),
      insist: hasCards && ((move) => this.#move(move)),
      restart: () => this.#restart(),
      new: () => this.#deal({ givesUp: true }),
      ...(!hasCards && { pause: false }),
    };
  }

  /** What any mode may ask about the player's games. None of it loses the one on the table. */
  get everywhere(): Handlers {
    const launcher = this.#launcher;
    return {
      new: () => this.#deal({ givesUp: false }),
      open: (link) => this.#open(launcher.linked(link), link),
      resume: (id) => this.#open(launcher.byId(id)),
      "take-up": (request) => this.#takeUp(request),
      "note-help": () => this.#noteHelp({ assisted: true }),
      "note-solution": () => this.#noteHelp({ assisted: true, sawSolution: true }),
      reconsider: (done) => this.#reconsider().finally(done),
    };
  }

  enter(until: AbortSignal): void {
    this.#runClock();
    until.addEventListener("abort", () => this.#runClock(false));
  }

  /** Says where the game that was set aside has gone. */
  offerWaiting(): void {
    const { director, notice } = this.#kit;
    const { waiting } = this.#origin;
    if (waiting) notice.say(t("table.game-waits"), { choices: [resumeChoice(director, waiting)] });
  }

  #noteHelp(help: Help): void {
    const { isPractice, subject } = this.#kit.director.scene;
    if (!isPractice) void this.#play.noteHelp(subject.start, help);
  }

  #move(move: Move): void {
    const { engine, notice } = this.#kit;
    const { line, saved } = this.#play;
    const tap: Move[] = [];
    let { position } = line;
    const isTakenBack = isFoundation(position.slotOf(cardMoved(move)));
    const held = isTakenBack ? [...saved.held, cardMoved(move)] : saved.held;
    let next: Move | undefined = move;
    while (next && line.cursor + tap.length < config.mostMoves) {
      tap.push(next);
      position = engine.play(position, next);
      const safe = settings.autoPlay ? engine.safeMoves(position) : [];
      next = safe.find((one) => !held.includes(cardMoved(one)));
    }
    if (tap.length) this.#go(line.play(...tap), "move");
    else notice.say(t("table.full"));
  }

  #go(line: Line, cause: Cause): void {
    const isNew = cause === "move" || cause === "finish" || line.moves !== this.#play.line.moves;
    if (isNew) this.#play.move(line);
    else this.#play.seek(line);
    this.#show(cause);
  }

  #goBack(): void {
    const { id } = this.#play.saved;
    this.#play.goBack();
    const back = this.#play.saved.id;
    if (back !== id) this.#origin = { waiting: this.#waitingBesides(back) };
    this.#show("jump");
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
      this.#kit.notice.say(t("table.restarted"), { choices: [this.#takeBack] });
    }
  }

  #deal({ givesUp }: { givesUp: boolean }): void {
    const { director, notice } = this.#kit;
    const old = this.#play.saved;
    const waiting = !givesUp && isUnderWay(old) ? old.id : this.#origin.waiting;
    this.#play.replaceWith(this.#launcher.newDeal(), { givesUp });
    this.#origin = {};
    director.leaveAll();
    this.#show("deal");
    const choices = [
      ...(givesUp && isUnderWay(old) ? [this.#takeBack] : []),
      ...(waiting ? [resumeChoice(director, waiting)] : []),
    ];
    const text = `${t("table.dealt")} ${waiting ? t("table.game-waits") : ""}`.trim();
    if (choices.length) notice.say(text, { choices });
  }

  async #open(finding: Promise<SavedGame | undefined>, link?: Link): Promise<void> {
    const { director, notice } = this.#kit;
    const saved = await finding;
    if (!saved) notice.say(t("table.game-over"));
    else {
      director.inTurn(() => {
        const old = this.#play.saved;
        const isSetAside = old.id !== saved.id && isUnderWay(old);
        this.#origin = { link, waiting: isSetAside ? old.id : this.#waitingBesides(saved.id) };
        this.#play.open(saved);
        director.leaveAll();
        this.#show(this.#play.line.cursor ? "open" : "deal");
        if (link) this.offerWaiting();
      });
    }
  }

  async #takeUp({ source, line, done }: Arguments["take-up"]): Promise<void> {
    await this.#open(this.#launcher.takingUp(source, line));
    if (joinMoves(line.played) === joinMoves(this.#play.line.played)) done?.();
    else this.#kit.director.run("play-from", { line, done });
  }

  /** After a restore, an untouched deal, or a game that the backup has finished, gives way. */
  async #reconsider(): Promise<void> {
    const [launcher, { link }] = [this.#launcher, this.#origin];
    const wasFinished = isFinished(this.#play.saved);
    await this.#catchUp();
    const { saved } = this.#play;
    if (wasFinished || isUnderWay(saved)) return;
    const linked =
      link && !isStarted(saved) ? await launcher.linked({ ...link, afresh: false }) : undefined;
    const next = linked ?? (await launcher.lastPlayed());
    if (next && next.id !== saved.id) await this.#open(Promise.resolve(next), linked && link);
    else if (isFinished(saved)) await this.#open(Promise.resolve(launcher.newDeal()));
  }

  async #catchUp(): Promise<void> {
    if (await this.#play.catchUp()) this.#show("jump");
  }

  get #takeBack() {
    return choiceOf(this.#kit.director, "undo", "table.take-back");
  }

  #waitingBesides(id: string): string | undefined {
    return this.#origin.waiting === id ? undefined : this.#origin.waiting;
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
