/** "Can I still win?": the verdict after every move, the dead end, and the way back. */
import type { Answer } from "../coach/searching.ts";
import type { Move, Verdict } from "../engine/types.ts";
import { actionButton, type Choice, onAction } from "../shell/dom.ts";
import { t } from "../shell/text.ts";
import { settings, settingsChanged } from "../store/settings.ts";
import { newGameChoice } from "./controls.ts";
import type { Room } from "./room.ts";

/** A quicker answer is shown without "thinking" having flashed first. */
const PATIENCE_MS = 250;

export class Verdicts {
  readonly #room: Room;
  #position = new AbortController();
  /** Searches that nobody is waiting for, which give way to a question. */
  #background = new AbortController();
  #verdict: Verdict | "thinking" = "thinking";

  constructor(room: Room) {
    this.#room = room;
    room.play.changed.on(({ cause, moves }) => {
      const before = this.#verdict;
      if (cause === "deal" || cause === "open") room.coach.forget();
      this.#position.abort();
      this.#position = new AbortController();
      void this.#assess(cause === "move" && moves.length > 0 && before !== "lost");
    });
    onAction("check", () => this.#check());
    settingsChanged.on(() => this.#show(this.#verdict));
    room.hand.gates.push((move) => this.#allows(move));
  }

  /** Aborted when the player moves on, so that a late answer is dropped. */
  get signal(): AbortSignal {
    return this.#position.signal;
  }

  /** The answer to a question, or nothing if the position has changed meanwhile. */
  async ask<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    const { signal } = this;
    const { notice, coach, play } = this.#room;
    if (this.#verdict !== "thinking") this.#background.abort();
    const slow = setTimeout(
      () => signal.aborted || notice.stand(t("verdict.thinking")),
      PATIENCE_MS,
    );
    const result = await work(signal);
    clearTimeout(slow);
    if (signal.aborted) return undefined;
    const known = coach.known(play.position);
    if (known) this.#show(known);
    return result;
  }

  /** Says that the game is lost, and offers the last position that was not. */
  async offerWayBack(opening = ""): Promise<void> {
    const { coach, play, notice } = this.#room;
    const point = await this.ask((signal) => coach.turningPoint(play.session.history, signal));
    if (!point) return;
    const { lastWinnable, firstLost } = point;
    const count = play.session.cursor - lastWinnable;
    const rewind: Choice = {
      label: t("verdict.rewind", { count }),
      run: () => play.rewind(lastWinnable),
      primary: true,
      action: "rewind",
    };
    const restart = { label: t("tool.restart"), run: () => actionButton("restart").click() };
    const undo = { label: t("tool.undo"), run: () => play.undo() };
    const ways = [
      ...(lastWinnable >= 0 ? [rewind] : []),
      ...(opening && play.session.cursor ? [undo, restart] : []),
      ...(opening || lastWinnable < 0 ? [newGameChoice()] : []),
    ];
    const text = firstLost === 0 ? t("verdict.never") : opening ? "" : t("verdict.lost");
    notice.stand(`${opening} ${text}${opening ? "" : this.caveat()}`.trim(), { choices: ways });
  }

  /** What must be added while the solver knows more than the player. */
  caveat(): string {
    return this.#room.play.position.faceDown.size ? ` ${t("verdict.sees-hidden")}` : "";
  }

  async #assess(mayBeTheLosingMove: boolean): Promise<void> {
    const { play, coach } = this.#room;
    const { position, engine } = play;
    const { signal } = this;
    const hasNoMove = !position.isWon && !engine.moves(position).length;
    document.body.dataset.status = position.isWon ? "won" : hasNoMove ? "stuck" : "playing";
    this.#show(coach.known(position) ?? "thinking");
    this.#background.abort();
    this.#background = new AbortController();
    const background = this.#background.signal;

    const { verdict, isDeadEnd }: Answer = await coach.assess(position, signal);
    if (signal.aborted) return;
    this.#show(verdict);
    if (hasNoMove || isDeadEnd) {
      document.body.dataset.status = "stuck";
      await this.offerWayBack(t(hasNoMove ? "stuck.no-moves" : "stuck.shuffling"));
    } else if (
      verdict === "lost" &&
      mayBeTheLosingMove &&
      (settings.showVerdict || settings.warn)
    ) {
      await this.offerWayBack();
    } else if (verdict === "winnable" && settings.warn && !position.isWon) {
      await coach.weighMoves(position, background);
    }
  }

  #show(verdict: Verdict | "thinking"): void {
    this.#verdict = document.body.dataset.verdict = verdict;
    const button = actionButton("check");
    const shown = settings.showVerdict ? verdict : "hidden";
    if (button.dataset.shown === shown) return;
    button.dataset.shown = shown;
    (button.lastElementChild as Element).textContent = t(`verdict.short.${shown}`);
  }

  async #check(): Promise<void> {
    const { coach, play, notice, docks } = this.#room;
    if (play.position.isWon) return;
    docks.close("review");
    const verdict = await this.ask((signal) => coach.verdict(play.position, signal));
    if (verdict === "lost") await this.offerWayBack();
    else if (verdict === "winnable") notice.stand(t("verdict.winnable") + this.caveat());
    else if (verdict) notice.stand(t("verdict.unknown"));
  }

  /** Stops only a move already known to lose, so that no move ever waits for the solver. */
  #allows(move: Move): boolean {
    const { play, coach, notice } = this.#room;
    if (!settings.warn || coach.known(play.position) !== "winnable") return true;
    if (coach.known(play.engine.play(play.position, move)) !== "lost") return true;
    play.markAssisted();
    const anyway = (): void => {
      this.#verdict = "lost";
      play.move(move);
    };
    notice.stand(t("verdict.warning") + this.caveat(), {
      choices: [{ label: t("verdict.anyway"), run: anyway }],
    });
    return false;
  }
}
