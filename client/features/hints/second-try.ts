/**
 * "Try again", from just before the move that lost the game.
 *
 * Judges each move until the trapped card is free. That card is a fixed goal, so it lasts as goals
 * do, and is acknowledged as they are. With no such card, it waits for a winning move that cannot
 * simply be taken back.
 */
import { coach } from "../../coach/page-coach.ts";
import { director } from "../../director/director.ts";
import type { Mode } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import type { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import type { Position } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";
import * as goals from "./goals.ts";
import * as verdicts from "./verdicts.ts";

/** Where a try with no card began. */
let withoutGoal: { mode: Mode; from: Line } | undefined;

export function startSecondTries(): void {
  director.follow(follow);
}

/** Begins at the position on the table. */
export function beginSecondTry(trapped?: Card): void {
  withoutGoal = trapped ? undefined : { mode: director.mode, from: director.shown };
  goals.give(trapped, { isFixed: true });
  follow();
}

/** How many moves had been played when the try began, if the table is still in it. */
function firstStep(): number | undefined {
  const [{ start, history }, { mode, from } = {}] = [director.shown, withoutGoal];
  const hasNoGoal = mode === director.mode && start === from?.start;
  if (hasNoGoal && history[from.cursor]?.key === from.position.key) return from.cursor;
  return goals.fixedAt();
}

function follow(): void {
  const [beganAt, line, goal] = [firstStep(), director.shown, goals.current()];
  if (beganAt === undefined || !director.allowed.has("move")) return;
  const card = goal?.isFixed ? theCard(goal.card) : undefined;
  if (line.cursor > beganAt) void judge(line, beganAt, card);
  else notice.pin(card ? t("retry.free", { card }) : t("retry.better"));
}

async function judge(line: Line, beganAt: number, card?: string): Promise<void> {
  const verdict = await verdicts.ask((signal) => coach.verdict(line.position, signal));
  if (!verdict) return;
  if (verdict === "lost") await offerAnother(line, beganAt);
  else if (verdict === "unknown") notice.pin(t("verdict.unknown"));
  else if (card) notice.pin(t("retry.not-yet", { card }));
  else if (!decidesAnything(line, beganAt)) notice.pin(t("retry.no-change"));
  else {
    withoutGoal = undefined;
    notice.say(t("retry.well-done"));
  }
}

function decidesAnything({ history, played }: Line, beganAt: number): boolean {
  const lasts = (move: Move, step: number): boolean =>
    !engine.canTakeBack(history[beganAt + step] as Position, move);
  return played.slice(beganAt).some(lasts);
}

async function offerAnother({ history }: Line, beganAt: number): Promise<void> {
  const point = await verdicts.ask((signal) => coach.turningPoint(history, signal));
  if (!point) return;
  const back = Math.max(point.lastWinnable, beganAt);
  const choices = [verdicts.rewindTo(back, t("retry.again")), ...verdicts.reviewChoices()];
  notice.pin(t("retry.also-loses"), { choices });
}
