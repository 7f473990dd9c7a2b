import type { Arguments } from "../../director/commands.ts";
import type { Cause } from "../../director/mode.ts";
import { GRADES } from "../../engine/engine.ts";
import { joinMoves } from "../../engine/notation.ts";
import { t } from "../../site/text.ts";
import { isFinished, isStarted, isUnderWay, type SavedGame } from "../../store/saved-game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { type Choice, resumeChoice, takeBackChoice } from "../../ui/choices.ts";
import type { Kit } from "../review/kit.ts";
import type { Launcher } from "./launcher.ts";
import type { Link } from "./links.ts";
import type { Play } from "./play.ts";
import { dealTitle } from "./wording.ts";

/** How the game came to the table: by a link, and with the id of another set aside for it. */
export interface Origin {
  link?: Link;
  waiting?: string;
}

/** The part of the playing mode that puts one game on the table in place of another. */
export class Switcher {
  readonly #kit: Kit;
  readonly #play: Play;
  readonly #launcher: Launcher;
  readonly #show: (cause: Cause) => void;
  #origin: Origin;
  /** The id of the new deal from which undo leads back to a game that was given up. */
  #dealtOverGame: string | undefined;

  constructor(
    kit: Kit,
    play: Play,
    launcher: Launcher,
    origin: Origin,
    show: (cause: Cause) => void,
  ) {
    this.#kit = kit;
    this.#play = play;
    this.#launcher = launcher;
    this.#origin = origin;
    this.#show = show;
  }

  get origin(): Origin {
    return this.#origin;
  }

  /** Says where the game that was set aside has gone. */
  offerWaiting(): void {
    // Finding its name takes a moment, in which the notice may get more pressing news.
    void this.#tellOfWaiting(this.#origin.waiting, () => this.#kit.notice.isEmpty);
  }

  goBack(): void {
    const { id } = this.#play.saved;
    this.#play.goBack();
    const back = this.#play.saved.id;
    if (back !== id) this.#origin = { waiting: this.#waitingBesides(back) };
    this.#show("jump");
  }

  deal({ givesUp }: { givesUp: boolean }): void {
    const { director, notice } = this.#kit;
    const old = this.#play.saved;
    const waiting = !givesUp && isUnderWay(old) ? old.id : this.#origin.waiting;
    const isAnotherTry = old.id === this.#dealtOverGame && !isStarted(old);
    const hasWayBack = isAnotherTry || (givesUp && isUnderWay(old));
    this.#play.replaceWith(this.#launcher.newDeal(), { givesUp });
    this.#dealtOverGame = hasWayBack ? this.#play.saved.id : undefined;
    this.#origin = {};
    director.leaveAll();
    this.#show("deal");
    const wayBack = hasWayBack ? [takeBackChoice(director)] : [];
    notice.say(t(hasWayBack ? "deal.given-up" : "deal.pick-level"), {
      choices: [...this.#levelChoices(), ...wayBack],
    });
    void this.#tellOfWaiting(waiting);
  }

  async open(finding: Promise<SavedGame | undefined> | SavedGame, link?: Link): Promise<void> {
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

  async takeUp({ source, line, done }: Arguments["take-up"]): Promise<void> {
    await this.open(this.#launcher.takingUp(source, line));
    if (joinMoves(line.played) === joinMoves(this.#play.line.played)) done?.();
    else this.#kit.director.run("play-from", { line, done });
  }

  /** After a restore, an untouched deal, or a game that the backup has finished, gives way. */
  async reconsider(): Promise<void> {
    const [launcher, { link }] = [this.#launcher, this.#origin];
    const wasFinished = isFinished(this.#play.saved);
    if (await this.#play.catchUp()) this.#show("jump");
    const { saved } = this.#play;
    if (wasFinished || isUnderWay(saved)) return;
    const linked =
      link && !isStarted(saved) ? await launcher.linked({ ...link, afresh: false }) : undefined;
    const next = linked ?? (await launcher.lastPlayed());
    if (next && next.id !== saved.id) await this.open(next, linked && link);
    else if (isFinished(saved)) await this.open(launcher.newDeal());
  }

  #levelChoices(): Choice[] {
    return GRADES.map((grade) => ({
      label: t(`grade.${grade}`),
      isPressed: grade === settings.grade,
      run: () => {
        changeSettings({ grade });
        this.#kit.director.run("new");
      },
    }));
  }

  async #tellOfWaiting(id: string | undefined, isWelcome = () => true): Promise<void> {
    const { director, notice } = this.#kit;
    const { signal } = director;
    const saved = id && (await this.#launcher.byId(id));
    if (!saved || signal.aborted || !isWelcome()) return;
    const blanks = { name: dealTitle(saved), moves: t("common.moves", { count: saved.cursor }) };
    notice.say(t("deal.waits", blanks), { choices: [resumeChoice(director, saved.id)] });
  }

  #waitingBesides(id: string): string | undefined {
    return this.#origin.waiting === id ? undefined : this.#origin.waiting;
  }
}
