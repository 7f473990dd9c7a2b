/** Hints in two steps: a card to free, and then each move towards it. */
import { moveText, slotName } from "../../a11y/speech.ts";
import type { Advice, Coach } from "../../coach/coach.ts";
import { choiceOf } from "../../director/buttons.ts";
import type { Controls } from "../../director/director.ts";
import { isPile, type Position, targetSlot } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";
import { pointAt } from "../../table/pointing.ts";
import type { TableView } from "../../table/view.ts";
import type { Notice } from "../../ui/notice.ts";
import type { Goals } from "./goals.ts";
import { caveat, type Verdicts } from "./verdicts.ts";
import { hintText } from "./wording.ts";

interface Parts {
  controls: Controls;
  coach: Coach;
  goals: Goals;
  verdicts: Verdicts;
  view: TableView;
  notice: Notice;
}

/** Returns the function that gives a hint. */
export function hinter({
  controls,
  coach,
  goals,
  verdicts,
  view,
  notice,
}: Parts): () => Promise<void> {
  let lastHinted: Position | undefined;
  /** Where the goal was announced. The move that follows there need not name it again. */
  let announcedAt: Position | undefined;

  const noteHint = (move: Move): void => {
    controls.run("note-help");
    document.body.dataset.hint = move;
    controls.signal.addEventListener("abort", () => delete document.body.dataset.hint);
  };

  const showMove = (move: Move, text: string): void => {
    const { opening, position } = controls.shown;
    const slot = targetSlot(move);
    noteHint(move);
    pointAt(view, move);
    // The caveat is said once a game, with its first hint.
    notice.stand(text + (opening.key === lastHinted?.key ? "" : caveat(position)), {
      unseen: isPile(slot) ? ` (${slotName(slot)})` : "",
      choices: [
        { label: t("hint.play"), run: () => controls.run("move", move), primary: true },
        ...(controls.allowed.has("finish") ? [choiceOf(controls, "finish", "tool.finish")] : []),
      ],
    });
    lastHinted = opening;
  };

  const follow = ({ move, reason, goal }: Advice & { verdict: "winnable" }): void => {
    const { position } = controls.shown;
    const standing = goals.current;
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
    notice.stand(news + t("hint.goal", { card: theCard(goal) }), {
      unseen: ` (${slotName(position.slotOf(goal))})`,
      choices: [{ label: t("hint.how"), run: () => showMove(move, text), primary: true }],
    });
  };

  /** Praise waits for the verdict, since a card can be freed in a way that loses. */
  const acknowledge = async (card: Card): Promise<void> => {
    const { signal, shown } = controls;
    const verdict = await coach.verdict(shown.position, signal);
    if (signal.aborted || shown.position.isWon || !notice.isEmpty) return;
    const blanks = { card: theCard(card) };
    if (verdict !== "lost")
      notice.say(t(verdict === "winnable" ? "hint.freed" : "verdict.unknown", blanks));
    else {
      const choices = [{ ...choiceOf(controls, "check", "hint.way-back"), primary: true }];
      notice.stand(t("hint.freed-but-lost", blanks), { choices });
    }
  };
  goals.reached.on(acknowledge);

  return async () => {
    const { history, position } = controls.shown;
    const advice = await verdicts.ask((signal) => coach.advise(history, signal, goals.current));
    if (advice?.verdict === "winnable") follow(advice);
    else if (advice?.verdict === "lost") {
      if (!goals.current?.isFixed) goals.give();
      await verdicts.offerWayBack();
    } else if (advice?.guess) {
      showMove(advice.guess, t("hint.guess", { move: moveText(position, advice.guess) }));
    } else if (advice) notice.stand(t("verdict.unknown"));
  };
}
