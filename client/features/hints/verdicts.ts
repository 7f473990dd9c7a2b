/** "Can I still win?": the verdict after every move, the dead end, and the way back. */
import { coach } from "../../coach/page-coach.ts";
import { actionButton, choiceOf } from "../../director/buttons.ts";
import { director } from "../../director/director.ts";
import type { Change, Mode } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import type { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import type { Position } from "../../engine/position.ts";
import { isOpen, type Move, type Verdict } from "../../engine/types.ts";
import { setAttribute } from "../../lib/dom.ts";
import { Signal } from "../../lib/signal.ts";
import { t } from "../../site/text.ts";
import { settings, settingsChanged } from "../../store/settings.ts";
import type { Choice } from "../../ui/choices.ts";
import { noteLoss, startNoting } from "../mistakes/noting.ts";

/** A quicker answer is shown without "thinking" having flashed first. */
const THINKING_DELAY_MS = 250;

/** What must be added while the solver knows more than the player. */
const caveat = ({ faceDown }: Position): string =>
  faceDown.size ? ` ${t("verdict.sees-hidden")}` : "";

/** The player has asked something whose answer shows that the deal can be won. */
export const saidWinnable = new Signal();
let assessed: { line?: Line; mode?: Mode; work: AbortController } = { work: new AbortController() };
/** Searches that nobody is waiting for, which give way to a question. */
let background = new AbortController();
let current: Verdict | "thinking" = "thinking";
/** The position that a warning was about. Whoever goes there need not be told again. */
let warnedOf: string | undefined;

export function startVerdicts(): void {
  startNoting();
  director.follow(follow);
  settingsChanged.on(() => show(current));
}

/** The answer to a question, or nothing if the scene has changed meanwhile. */
export async function ask<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const { signal } = director;
  if (current !== "thinking") background.abort();
  const slow = setTimeout(
    () => signal.aborted || notice.pin(t("verdict.thinking")),
    THINKING_DELAY_MS,
  );
  const result = await work(signal);
  clearTimeout(slow);
  if (signal.aborted) return undefined;
  const known = coach.known(director.scene.subject.position);
  if (known) show(known);
  if (known === "winnable") saidWinnable.send();
  if (known === "lost") saidLost();
  return result;
}

/** The line is cut at its first lost position, so that to be told again adds nothing. */
export function saidLost(): void {
  const { subject } = director.scene;
  const firstLost = subject.history.findIndex((position) => coach.known(position) === "lost");
  void noteLoss(subject.seek(firstLost));
}

export async function check(): Promise<void> {
  const { position } = director.shown;
  const verdict = await ask((signal) => coach.verdict(position, signal));
  if (verdict === "lost") await offerWayBack();
  else if (verdict === "winnable") notice.pin(t("verdict.winnable") + caveat(position));
  else if (verdict) notice.pin(t("verdict.unknown"));
}

/** Says that the game is lost, and how far back it was not. To know that is help. */
export async function offerWayBack(): Promise<void> {
  const { history, cursor, position } = director.shown;
  const point = await ask((signal) => coach.turningPoint(history, signal));
  if (!point) return;
  const { lastWinnable, firstLost } = point;
  const label = t("verdict.rewind", { count: cursor - lastWinnable });
  if (lastWinnable >= 0) director.run("note-help");
  notice.pin(t(firstLost ? "verdict.lost" : "verdict.never") + caveat(position), {
    choices: waysOut(lastWinnable, label),
  });
}

export function rewindTo(cursor: number, label: string): Choice {
  const run = (): void => {
    director.run("note-help");
    director.run("seek", cursor);
  };
  return { label, run, primary: true, hook: "rewind" };
}

/** Warns only of a move already known to lose, so that no move ever waits for the solver. */
export function warnsAgainst(move: Move): boolean {
  const { position } = director.shown;
  if (!settings.warn || coach.known(position) !== "winnable") return false;
  const after = engine.play(position, move);
  if (coach.known(after) !== "lost") return false;
  warnedOf = after.key;
  director.run("note-help");
  notice.pin(t("verdict.warning") + caveat(position), {
    choices: [{ label: t("verdict.anyway"), run: () => director.run("insist", move) }],
  });
  return true;
}

/** Undo, Restart and New are in the bars already. */
function waysOut(lastWinnable: number, label: string): Choice[] {
  return lastWinnable >= 0
    ? [rewindTo(lastWinnable, label), ...reviewChoices()]
    : [choiceOf("new", "common.new-game")];
}

/** The way to the review, from any mode that has one and is not in it. */
export function reviewChoices(): Choice[] {
  const { allowed, mode, shown } = director;
  const label = isOpen(shown.position.game) ? "verdict.why" : "victory.review";
  const isOffered = allowed.has("review") && mode.name !== "reviewing";
  return isOffered ? [choiceOf("review", label)] : [];
}

function follow({ cause }: Change): void {
  const { mode, scene } = director;
  const { line, mode: before, work } = assessed;
  if (line === scene.subject && before === mode) return;
  if (line?.start !== scene.subject.start) coach.forget();
  work.abort();
  assessed = { line: scene.subject, mode, work: new AbortController() };
  const isNews = current !== "lost" && scene.subject.position.key !== warnedOf;
  void assess(scene.subject, cause === "move" && isNews);
}

async function assess({ position, history }: Line, mayBeTheLosingMove: boolean): Promise<void> {
  const { signal } = assessed.work;
  const hasNoMove = !position.isWon && !engine.moves(position).length;
  const status = position.isWon ? "won" : hasNoMove ? "stuck" : "playing";
  setAttribute(document.body, "data-status", status);
  show(coach.known(position) ?? "thinking");
  background.abort();
  background = new AbortController();
  const idle = background.signal;

  const { verdict, isDeadEnd } = await coach.assess(position, signal);
  if (signal.aborted) return;
  show(verdict);
  if (position.key === warnedOf) saidLost();
  const isStuck = hasNoMove || isDeadEnd;
  if (isStuck) setAttribute(document.body, "data-status", "stuck");
  if (!director.allowed.has("move")) return;
  if (verdict === "winnable") coach.prepareHint(history, signal);
  if (isStuck) await offerWaysOut(t(hasNoMove ? "table.no-moves" : "stuck.shuffling"));
  else if (verdict === "winnable" && settings.warn) await coach.weighMoves(position, idle);
  else if (verdict === "lost" && mayBeTheLosingMove && (settings.showVerdict || settings.warn)) {
    await offerWayBack();
  }
}

/** Nobody asked for this notice, so it keeps to itself how far back the win lies. */
async function offerWaysOut(reason: string): Promise<void> {
  const { history } = director.shown;
  const point = await ask((signal) => coach.turningPoint(history, signal));
  if (!point) return;
  const { lastWinnable, firstLost } = point;
  notice.pin(firstLost ? reason : `${reason} ${t("verdict.never")}`, {
    choices: waysOut(lastWinnable, t("stuck.rewind")),
  });
}

function show(verdict: Verdict | "thinking"): void {
  current = verdict;
  setAttribute(document.body, "data-verdict", verdict);
  const button = actionButton("check");
  const shown = settings.showVerdict ? verdict : "hidden";
  if (button.dataset.shown === shown) return;
  if (shown === "lost") saidLost();
  button.dataset.shown = shown;
  (button.lastElementChild as Element).textContent = t(`verdict.short.${shown}`);
}
