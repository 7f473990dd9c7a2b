/** Puts one game on the table in place of another. */
import { choiceOf } from "../../director/buttons.ts";
import type { Arguments } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Cause } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import { GRADES } from "../../engine/engine.ts";
import { joinMoves } from "../../engine/notation.ts";
import type { Link } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { isFinished, isStarted, isUnderWay, type SavedGame } from "../../store/saved-game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import type { Choice } from "../../ui/choices.ts";
import * as dealer from "./dealer.ts";
import * as launcher from "./launcher.ts";
import * as play from "./play.ts";
import { dealTitle } from "./wording.ts";

/** How the game came to the table: by a link, and with the id of another set aside for it. */
export const origin: { link?: Link; waiting?: string } = {};

export const takeBackChoice = (): Choice => choiceOf("undo", "table.take-back");

export const resumeChoice = (id: string): Choice => ({
  label: t("table.resume-other"),
  run: () => director.run("resume", id),
});

export function dealAtLevel(grade: string): void {
  changeSettings({ grade });
  director.run("new");
}

function show(cause: Cause, link?: Link, waiting?: string): void {
  Object.assign(origin, { link, waiting: waiting === play.saved().id ? undefined : waiting });
  director.leaveAll();
  director.show(cause);
}

/** Says where the game that was set aside has gone. */
export async function tellOfWaiting(id = origin.waiting, isWelcome = notice.isEmpty) {
  const { signal } = director;
  const saved = id && (await launcher.byId(id));
  // Finding its name takes a moment, in which the notice may get more pressing news.
  if (!saved || !isStarted(saved) || signal.aborted || !isWelcome()) return;
  const blanks = { name: dealTitle(saved), moves: t("common.moves", { count: saved.cursor }) };
  notice.say(t("deal.waits", blanks), { choices: [resumeChoice(saved.id)] });
}

export function goBack(): void {
  const { id } = play.saved();
  play.goBack();
  show("jump", play.saved().id === id ? origin.link : undefined, origin.waiting);
}

export function deal({ givesUp }: { givesUp: boolean }): void {
  const old = play.saved();
  const waiting = !givesUp && isUnderWay(old) ? old.id : origin.waiting;
  play.replaceWith(dealer.deal(), { givesUp });
  show("deal");
  const choices: Choice[] = GRADES.map((grade) => ({
    label: t(`grade.${grade}`),
    isPressed: grade === settings.grade,
    run: () => dealAtLevel(grade),
  }));
  if (play.saved().replaces) {
    notice.say(t("deal.given-up"), { choices: [...choices, takeBackChoice()] });
  } else {
    notice.say(t("deal.pick-level"), { choices });
    void tellOfWaiting(waiting, () => true);
  }
}

export function open(saved: SavedGame | undefined, link?: Link): void {
  director.inTurn(() => {
    if (!saved) return notice.say(t("table.game-over"));
    const old = play.saved();
    const isSetAside = old.id !== saved.id && isUnderWay(old);
    play.open(saved);
    show(play.line.cursor ? "open" : "deal", link, isSetAside ? old.id : origin.waiting);
    if (link) void tellOfWaiting();
  });
}

export async function takeUp({ source, line, done }: Arguments["take-up"]): Promise<void> {
  open(await launcher.takingUp(source, line));
  if (joinMoves(line.played) === joinMoves(play.line.played)) done?.();
  else director.run("play-from", { line, done });
}

/** After a restore, an untouched deal, or a game that the backup has finished, gives way. */
export async function switchAfterRestore(): Promise<void> {
  const [wasFinished, { link }] = [isFinished(play.saved()), origin];
  if (await play.catchUp()) director.show();
  const saved = play.saved();
  if (wasFinished || isUnderWay(saved)) return;
  const linked =
    link && !isStarted(saved) ? await launcher.linked({ ...link, afresh: false }) : undefined;
  const next = linked ?? (await launcher.lastPlayed(saved.id));
  if (next && next.id !== saved.id) open(next, linked && link);
  else if (isFinished(saved)) open(dealer.deal());
}
