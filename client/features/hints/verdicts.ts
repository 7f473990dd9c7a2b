/** "Can I still win?": the verdict after every move, the dead end, and the way back. */
import type { Coach } from "../../coach/coach.ts";
import { actionButton, choiceOf } from "../../director/buttons.ts";
import type { Controls } from "../../director/director.ts";
import type { Change, Mode } from "../../director/mode.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Line } from "../../engine/line.ts";
import type { Position } from "../../engine/position.ts";
import { isOpen, type Move, type Verdict } from "../../engine/types.ts";
import { setAttribute } from "../../lib/dom.ts";
import { Signal } from "../../lib/signal.ts";
import { t } from "../../site/text.ts";
import { settings, settingsChanged } from "../../store/settings.ts";
import type { Choice } from "../../ui/choices.ts";
import type { Notice } from "../../ui/notice.ts";

/** A quicker answer is shown without "thinking" having flashed first. */
const PATIENCE_MS = 250;

/** What must be added while the solver knows more than the player. */
export const caveat = ({ faceDown }: Position): string =>
  faceDown.size ? ` ${t("verdict.sees-hidden")}` : "";

export class Verdicts {
  /** The player has asked something whose answer shows that the deal can be won. */
  readonly saidWinnable = new Signal();
  readonly #controls: Controls;
  readonly #engine: Engine;
  readonly #coach: Coach;
  readonly #notice: Notice;
  #assessed: { line?: Line; mode?: Mode; work: AbortController } = { work: new AbortController() };
  /** Searches that nobody is waiting for, which give way to a question. */
  #background = new AbortController();
  #verdict: Verdict | "thinking" = "thinking";
  /** The position that a warning was about. Whoever goes there need not be told again. */
  #warnedOf: string | undefined;

  constructor(controls: Controls, engine: Engine, coach: Coach, notice: Notice) {
    this.#controls = controls;
    this.#engine = engine;
    this.#coach = coach;
    this.#notice = notice;
    controls.changed.on((change) => this.#follow(change));
    settingsChanged.on(() => this.#show(this.#verdict));
  }

  /** The answer to a question, or nothing if the scene has changed meanwhile. */
  async ask<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    const { signal } = this.#controls;
    if (this.#verdict !== "thinking") this.#background.abort();
    const slow = setTimeout(
      () => signal.aborted || this.#notice.stand(t("verdict.thinking")),
      PATIENCE_MS,
    );
    const result = await work(signal);
    clearTimeout(slow);
    if (signal.aborted) return undefined;
    const known = this.#coach.known(this.#controls.scene.subject.position);
    if (known) this.#show(known);
    if (known === "winnable") this.saidWinnable.send();
    return result;
  }

  async check(): Promise<void> {
    const { position } = this.#controls.shown;
    const verdict = await this.ask((signal) => this.#coach.verdict(position, signal));
    if (verdict === "lost") await this.offerWayBack();
    else if (verdict === "winnable") this.#notice.stand(t("verdict.winnable") + caveat(position));
    else if (verdict) this.#notice.stand(t("verdict.unknown"));
  }

  /** Says that the game is lost, and how far back it was not. To know that is help. */
  async offerWayBack(): Promise<void> {
    const controls = this.#controls;
    const { history, cursor, position } = controls.shown;
    const point = await this.ask((signal) => this.#coach.turningPoint(history, signal));
    if (!point) return;
    const { lastWinnable, firstLost } = point;
    const label = t("verdict.rewind", { count: cursor - lastWinnable });
    if (lastWinnable >= 0) controls.run("note-help");
    this.#notice.stand(t(firstLost ? "verdict.lost" : "verdict.never") + caveat(position), {
      choices: this.#waysOut(lastWinnable, label),
    });
  }

  rewindTo(cursor: number, label: string): Choice {
    const run = (): void => {
      this.#controls.run("note-help");
      this.#controls.run("seek", cursor);
    };
    return { label, run, primary: true, hook: "rewind" };
  }

  /** Warns only of a move already known to lose, so that no move ever waits for the solver. */
  warnsAgainst(move: Move): boolean {
    const { position } = this.#controls.shown;
    if (!settings.warn || this.#coach.known(position) !== "winnable") return false;
    const after = this.#engine.play(position, move);
    if (this.#coach.known(after) !== "lost") return false;
    this.#warnedOf = after.key;
    this.#controls.run("note-help");
    this.#notice.stand(t("verdict.warning") + caveat(position), {
      choices: [{ label: t("verdict.anyway"), run: () => this.#controls.run("insist", move) }],
    });
    return true;
  }

  /** Undo, Restart and New are in the bars already. */
  #waysOut(lastWinnable: number, label: string): Choice[] {
    return lastWinnable >= 0
      ? [this.rewindTo(lastWinnable, label), ...this.reviewChoices]
      : [choiceOf(this.#controls, "new", "common.new-game")];
  }

  /** The way to the review, from any mode that has one and is not in it. */
  get reviewChoices(): Choice[] {
    const { allowed, mode, shown } = this.#controls;
    const label = isOpen(shown.position.game) ? "verdict.why" : "victory.review";
    const isOffered = allowed.has("review") && mode.name !== "reviewing";
    return isOffered ? [choiceOf(this.#controls, "review", label)] : [];
  }

  #follow({ cause }: Change): void {
    const { mode, scene } = this.#controls;
    const { line, mode: before, work } = this.#assessed;
    if (line === scene.subject && before === mode) return;
    if (line?.start !== scene.subject.start) this.#coach.forget();
    work.abort();
    this.#assessed = { line: scene.subject, mode, work: new AbortController() };
    const isNews = this.#verdict !== "lost" && scene.subject.position.key !== this.#warnedOf;
    void this.#assess(scene.subject.position, cause === "move" && isNews);
  }

  async #assess(position: Position, mayBeTheLosingMove: boolean): Promise<void> {
    const coach = this.#coach;
    const { signal } = this.#assessed.work;
    const hasNoMove = !position.isWon && !this.#engine.moves(position).length;
    const status = position.isWon ? "won" : hasNoMove ? "stuck" : "playing";
    setAttribute(document.body, "data-status", status);
    this.#show(coach.known(position) ?? "thinking");
    this.#background.abort();
    this.#background = new AbortController();
    const background = this.#background.signal;

    const { verdict, isDeadEnd } = await coach.assess(position, signal);
    if (signal.aborted) return;
    this.#show(verdict);
    const isStuck = hasNoMove || isDeadEnd;
    if (isStuck) setAttribute(document.body, "data-status", "stuck");
    if (!this.#controls.allowed.has("move")) return;
    if (verdict === "winnable") coach.prepareHint(position, signal);
    if (isStuck) await this.#offerWaysOut(t(hasNoMove ? "stuck.no-moves" : "stuck.shuffling"));
    else if (verdict === "winnable" && settings.warn) await coach.weighMoves(position, background);
    else if (verdict === "lost" && mayBeTheLosingMove && (settings.showVerdict || settings.warn)) {
      await this.offerWayBack();
    }
  }

  /** Nobody asked for this notice, so it keeps to itself how far back the win lies. */
  async #offerWaysOut(reason: string): Promise<void> {
    const { history } = this.#controls.shown;
    const point = await this.ask((signal) => this.#coach.turningPoint(history, signal));
    if (!point) return;
    const { lastWinnable, firstLost } = point;
    this.#notice.stand(firstLost ? reason : `${reason} ${t("verdict.never")}`, {
      choices: this.#waysOut(lastWinnable, t("stuck.rewind")),
    });
  }

  #show(verdict: Verdict | "thinking"): void {
    this.#verdict = verdict;
    setAttribute(document.body, "data-verdict", verdict);
    const button = actionButton("check");
    const shown = settings.showVerdict ? verdict : "hidden";
    if (button.dataset.shown === shown) return;
    button.dataset.shown = shown;
    (button.lastElementChild as Element).textContent = t(`verdict.short.${shown}`);
  }
}
