/** Hints in two steps: a card to free, and then each move towards it. */
import { moveText, slotName } from "../../a11y/speech.ts";
import type { Hint } from "../../coach/coach.ts";
import { coach } from "../../coach/page-coach.ts";
import { choiceOf } from "../../director/buttons.ts";
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { view } from "../../director/render-scene.ts";
import { DRAW } from "../../engine/notation.ts";
import { isPile, type Position, targetSlot } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";
import { pointAt } from "../../table/pointing.ts";
import * as goals from "./goals.ts";
import * as verdicts from "./verdicts.ts";
import { hintText } from "./wording.ts";

/** Where the goal was announced. The move that follows there need not name it again. */
let announcedAt: Position | undefined;

function noteHint(move: Move): void {
  director.run("note-help");
  document.body.dataset.hint = move;
  director.signal.addEventListener("abort", () => delete document.body.dataset.hint);
}

function showMove(move: Move, text: string, times = 1): void {
  const play = (): void => {
    for (let time = 0; time < times; time++) director.run("move", move);
  };
  const slot = targetSlot(move);
  noteHint(move);
  pointAt(view, move);
  notice.pin(text, {
    unseen: isPile(slot) ? ` (${slotName(slot)})` : "",
    choices: [{ label: t(move === DRAW ? "hint.draw" : "hint.play"), run: play, primary: true }],
  });
}

function follow({ move, reason, goal, looked }: Hint & { verdict: "winnable" }): void {
  const { position } = director.shown;
  const standing = goals.current();
  const isNew = !standing?.isFixed && standing?.card !== goal;
  if (isNew) announcedAt = position;
  const text = hintText(position, move, reason, announcedAt === position ? undefined : goal);
  if (!isNew) {
    const told = looked ? `${t(`hint.looked.${looked}`)} ${text}` : text;
    showMove(move, told, move === DRAW ? reason.count : 1);
    return;
  }
  const news = standing ? `${t("hint.new-plan")} ` : "";
  goals.give(goal);
  if (!goal) {
    showMove(move, news + text);
    return;
  }
  noteHint(move);
  notice.pin(news + t("hint.goal", { card: theCard(goal) }), {
    unseen: ` (${slotName(position.slotOf(goal))})`,
    choices: [{ label: t("hint.how"), run: () => showMove(move, text), primary: true }],
  });
}

/** Praise waits for the verdict, since a card can be freed in a way that loses. */
async function acknowledge(card: Card): Promise<void> {
  const { signal, shown } = director;
  const verdict = await coach.verdict(shown.position, signal);
  if (signal.aborted || shown.position.isWon || !notice.isEmpty()) return;
  const blanks = { card: theCard(card) };
  if (verdict !== "lost")
    notice.say(t(verdict === "winnable" ? "hint.freed" : "verdict.unknown", blanks));
  else {
    const choices = [{ ...choiceOf("check", "hint.way-back"), primary: true }];
    notice.pin(t("hint.freed-but-lost", blanks), { choices });
    verdicts.saidLost();
  }
}

export const startHints = (): void => goals.reached.on(acknowledge);

export async function giveHint(): Promise<void> {
  const { history, position } = director.shown;
  const advice = await verdicts.ask((signal) => coach.hint(history, signal, goals.current()));
  if (advice?.verdict === "winnable") follow(advice);
  else if (advice?.verdict === "lost") {
    if (!goals.current()?.isFixed) goals.give();
    await verdicts.offerWayBack();
  } else if (advice?.guess) {
    showMove(advice.guess, t("hint.guess", { move: moveText(position, advice.guess) }));
  } else if (advice) notice.pin(t("verdict.unknown"));
}
