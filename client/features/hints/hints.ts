/** Hints in two steps: a card to free, and then each move towards it. */
import { moveText, slotName } from "../../a11y/speech.ts";
import type { Advice } from "../../coach/coach.ts";
import { coach } from "../../coach/page-coach.ts";
import { choiceOf } from "../../director/buttons.ts";
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { view } from "../../director/render-scene.ts";
import { isPile, type Position, targetSlot } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";
import { pointAt } from "../../table/pointing.ts";
import * as goals from "./goals.ts";
import * as verdicts from "./verdicts.ts";
import { caveat } from "./verdicts.ts";
import { hintText } from "./wording.ts";

let lastHinted: Position | undefined;
/** Where the goal was announced. The move that follows there need not name it again. */
let announcedAt: Position | undefined;

function noteHint(move: Move): void {
  director.run("note-help");
  document.body.dataset.hint = move;
  director.signal.addEventListener("abort", () => delete document.body.dataset.hint);
}

function showMove(move: Move, text: string): void {
  const { opening, position } = director.shown;
  const slot = targetSlot(move);
  noteHint(move);
  pointAt(view, move);
  // The caveat is said once a game, with its first hint.
  notice.pin(text + (opening.key === lastHinted?.key ? "" : caveat(position)), {
    unseen: isPile(slot) ? ` (${slotName(slot)})` : "",
    choices: [
      { label: t("hint.play"), run: () => director.run("move", move), primary: true },
      ...(director.allowed.has("finish") ? [choiceOf("finish", "tool.finish")] : []),
    ],
  });
  lastHinted = opening;
}

function follow({ move, reason, goal }: Advice & { verdict: "winnable" }): void {
  const { position } = director.shown;
  const standing = goals.current();
  const isNew = !standing?.isFixed && standing?.card !== goal;
  if (isNew) announcedAt = position;
  const text = hintText(position, move, reason, announcedAt === position ? undefined : goal);
  if (!isNew) {
    showMove(move, text);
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
  }
}

export const startHints = (): void => goals.reached.on(acknowledge);

export async function giveHint(): Promise<void> {
  const { history, position } = director.shown;
  const advice = await verdicts.ask((signal) => coach.advise(history, signal, goals.current()));
  if (advice?.verdict === "winnable") follow(advice);
  else if (advice?.verdict === "lost") {
    if (!goals.current()?.isFixed) goals.give();
    await verdicts.offerWayBack();
  } else if (advice?.guess) {
    showMove(advice.guess, t("hint.guess", { move: moveText(position, advice.guess) }));
  } else if (advice) notice.pin(t("verdict.unknown"));
}
