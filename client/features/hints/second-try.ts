/** "Try again", from just before the move that lost the game. */
import type { Coach } from "../../coach/coach.ts";
import type { Controls } from "../../director/director.ts";
import type { Mode } from "../../director/mode.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Line } from "../../engine/line.ts";
import type { Position } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";
import type { Notice } from "../../ui/notice.ts";
import type { Goals } from "./goals.ts";
import type { Verdicts } from "./verdicts.ts";

interface Parts {
  controls: Controls;
  engine: Engine;
  coach: Coach;
  goals: Goals;
  verdicts: Verdicts;
  notice: Notice;
}

/**
 * Judges each move until the trapped card is free. That card is a fixed goal, so it lasts as goals
 * do, and is acknowledged as they are. With no such card, it waits for a winning move that cannot
 * simply be taken back.
 */
export class SecondTry {
  readonly #parts: Parts;
  /** Where a try with no card began. */
  #aimless: { mode: Mode; from: Line } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.controls.changed.on(() => this.#follow());
  }

  /** Begins at the position on the table. */
  begin(trapped?: Card): void {
    const { controls, goals } = this.#parts;
    this.#aimless = trapped ? undefined : { mode: controls.mode, from: controls.shown };
    goals.give(trapped, { isFixed: true });
    this.#follow();
  }

  /** How many moves had been played when the try began, if the table is still in it. */
  get #beganAt(): number | undefined {
    const { controls, goals } = this.#parts;
    const [{ start, history }, { mode, from } = {}] = [controls.shown, this.#aimless];
    const isAimless = mode === controls.mode && start === from?.start;
    if (isAimless && history[from.cursor]?.key === from.position.key) return from.cursor;
    return goals.fixedAt;
  }

  #follow(): void {
    const { controls, goals, notice } = this.#parts;
    const [beganAt, line, goal] = [this.#beganAt, controls.shown, goals.current];
    if (beganAt === undefined || !controls.allowed.has("move")) return;
    const card = goal?.isFixed ? theCard(goal.card) : undefined;
    if (line.cursor > beganAt) void this.#judge(line, beganAt, card);
    else notice.stand(card ? t("retry.free", { card }) : t("retry.better"));
  }

  async #judge(line: Line, beganAt: number, card?: string): Promise<void> {
    const { coach, verdicts, notice } = this.#parts;
    const verdict = await verdicts.ask((signal) => coach.verdict(line.position, signal));
    if (!verdict) return;
    if (verdict === "lost") await this.#offerAnother(line, beganAt);
    else if (verdict === "unknown") notice.stand(t("verdict.unknown"));
    else if (card) notice.stand(t("retry.not-yet", { card }));
    else if (!this.#decidesAnything(line, beganAt)) notice.stand(t("retry.no-change"));
    else {
      this.#aimless = undefined;
      notice.say(t("retry.well-done"));
    }
  }

  #decidesAnything({ history, played }: Line, beganAt: number): boolean {
    const lasts = (move: Move, step: number): boolean =>
      !this.#parts.engine.canTakeBack(history[beganAt + step] as Position, move);
    return played.slice(beganAt).some(lasts);
  }

  async #offerAnother({ history }: Line, beganAt: number): Promise<void> {
    const { coach, verdicts, notice } = this.#parts;
    const point = await verdicts.ask((signal) => coach.turningPoint(history, signal));
    if (!point) return;
    const back = Math.max(point.lastWinnable, beganAt);
    const choices = [verdicts.rewindTo(back, t("retry.again")), ...verdicts.reviewChoices];
    notice.stand(t("retry.also-loses"), { choices });
  }
}
