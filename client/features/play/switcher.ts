import { choiceOf } from "../../director/buttons.ts";
import type { Arguments } from "../../director/commands.ts";
import type { Controls, Director } from "../../director/director.ts";
import type { Cause } from "../../director/mode.ts";
import { GRADES } from "../../engine/engine.ts";
import { joinMoves } from "../../engine/notation.ts";
import type { Link } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { isFinished, isStarted, isUnderWay, type SavedGame } from "../../store/saved-game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import type { Choice } from "../../ui/choices.ts";
import type { Notice } from "../../ui/notice.ts";
import type { Dealer } from "./dealer.ts";
import type { Launcher } from "./launcher.ts";
import type { Play } from "./play.ts";
import { dealTitle } from "./wording.ts";

/** How the game came to the table: by a link, and with the id of another set aside for it. */
export interface Origin {
  link?: Link;
  waiting?: string;
}

export interface SwitcherContext {
  director: Director;
  notice: Pick<Notice, "say" | "isEmpty">;
  play: Play;
  launcher: Launcher;
  dealer: Pick<Dealer, "deal">;
}

export const takeBackChoice = (controls: Controls): Choice =>
  choiceOf(controls, "undo", "table.take-back");

export const resumeChoice = (controls: Controls, id: string): Choice => ({
  label: t("table.resume-other"),
  run: () => controls.run("resume", id),
});

/** The part of the playing mode that puts one game on the table in place of another. */
export class Switcher {
  readonly #context: SwitcherContext;
  readonly #show: (cause: Cause) => void;
  #origin: Origin;

  constructor(context: SwitcherContext, origin: Origin, show: (cause: Cause) => void) {
    this.#context = context;
    this.#origin = origin;
    this.#show = show;
  }

  get origin(): Origin {
    return this.#origin;
  }

  /** Says where the game that was set aside has gone. */
  offerWaiting(): void {
    // Finding its name takes a moment, in which the notice may get more pressing news.
    void this.#tellOfWaiting(this.#origin.waiting, () => this.#context.notice.isEmpty);
  }

  goBack(): void {
    const { play } = this.#context;
    const { id } = play.saved;
    play.goBack();
    if (play.saved.id !== id) this.#origin = { waiting: this.#waitingBesides(play.saved.id) };
    this.#show("jump");
  }

  deal({ givesUp }: { givesUp: boolean }): void {
    const { director, notice, play, dealer } = this.#context;
    const waiting = !givesUp && isUnderWay(play.saved) ? play.saved.id : this.#origin.waiting;
    play.replaceWith(dealer.deal(), { givesUp });
    this.#origin = {};
    director.leaveAll();
    this.#show("deal");
    const levels = this.#levelChoices();
    if (play.saved.replaces) {
      notice.say(t("deal.given-up"), { choices: [...levels, takeBackChoice(director)] });
    } else {
      notice.say(t("deal.pick-level"), { choices: levels });
      void this.#tellOfWaiting(waiting);
    }
  }

  async open(finding: Promise<SavedGame | undefined> | SavedGame, link?: Link): Promise<void> {
    const { director, notice, play } = this.#context;
    const saved = await finding;
    if (!saved) return notice.say(t("table.game-over"));
    director.inTurn(() => {
      const old = play.saved;
      const isSetAside = old.id !== saved.id && isUnderWay(old);
      this.#origin = { link, waiting: isSetAside ? old.id : this.#waitingBesides(saved.id) };
      play.open(saved);
      director.leaveAll();
      this.#show(play.line.cursor ? "open" : "deal");
      if (link) this.offerWaiting();
    });
  }

  async takeUp({ source, line, done }: Arguments["take-up"]): Promise<void> {
    const { director, play, launcher } = this.#context;
    await this.open(launcher.takingUp(source, line));
    if (joinMoves(line.played) === joinMoves(play.line.played)) done?.();
    else director.run("play-from", { line, done });
  }

  /** After a restore, an untouched deal, or a game that the backup has finished, gives way. */
  async reconsider(): Promise<void> {
    const [{ play, launcher, dealer }, { link }] = [this.#context, this.#origin];
    const wasFinished = isFinished(play.saved);
    if (await play.catchUp()) this.#show("jump");
    const { saved } = play;
    if (wasFinished || isUnderWay(saved)) return;
    const linked =
      link && !isStarted(saved) ? await launcher.linked({ ...link, afresh: false }) : undefined;
    const next = linked ?? (await launcher.lastPlayed(saved.id));
    if (next && next.id !== saved.id) await this.open(next, linked && link);
    else if (isFinished(saved)) await this.open(dealer.deal());
  }

  #levelChoices(): Choice[] {
    return GRADES.map((grade) => ({
      label: t(`grade.${grade}`),
      isPressed: grade === settings.grade,
      run: () => {
        changeSettings({ grade });
        this.#context.director.run("new");
      },
    }));
  }

  async #tellOfWaiting(id: string | undefined, isWelcome = () => true): Promise<void> {
    const { director, notice, launcher } = this.#context;
    const { signal } = director;
    const saved = id && (await launcher.byId(id));
    if (!saved || !isStarted(saved) || signal.aborted || !isWelcome()) return;
    const blanks = { name: dealTitle(saved), moves: t("common.moves", { count: saved.cursor }) };
    notice.say(t("deal.waits", blanks), { choices: [resumeChoice(director, saved.id)] });
  }

  #waitingBesides(id: string): string | undefined {
    return this.#origin.waiting === id ? undefined : this.#origin.waiting;
  }
}
