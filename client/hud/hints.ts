import { moveText, slotName } from "../access/speech.ts";
import type { Coach } from "../coach/coach.ts";
import type { Reason } from "../coach/reasons.ts";
import type { Controls } from "../director/director.ts";
import { isPile, type Position, targetSlot } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { capital, t, theCard } from "../page/text.ts";
import { pointAt } from "../table/pointing.ts";
import type { TableView } from "../table/view.ts";
import type { Notice } from "./notice.ts";
import { caveat, type Verdicts } from "./verdicts.ts";

export function hintText(position: Position, move: Move, { kind, card }: Reason): string {
  const gainer = card ? theCard(card) : t("reason.unseen-card");
  return `${capital(moveText(position, move))}. ${t(`reason.${kind}`, { card: gainer })}`;
}

interface Parts {
  controls: Controls;
  coach: Coach;
  verdicts: Verdicts;
  view: TableView;
  notice: Notice;
}

/** Returns the function that gives a hint. */
export function hinter({ controls, coach, verdicts, view, notice }: Parts): () => Promise<void> {
  let lastHinted: Position | undefined;

  const show = (move: Move, text: string): void => {
    const { opening, position } = controls.shown;
    const slot = targetSlot(move);
    controls.run("note-help");
    pointAt(view, move);
    // The caveat is said once a game, with its first hint.
    notice.stand(text + (opening.key === lastHinted?.key ? "" : caveat(position)), {
      unseen: isPile(slot) ? ` (${slotName(slot)})` : "",
      choices: [{ label: t("hint.play"), run: () => controls.run("move", move), primary: true }],
    });
    lastHinted = opening;
    document.body.dataset.hint = move;
    controls.signal.addEventListener("abort", () => delete document.body.dataset.hint);
  };

  return async () => {
    const { history, position } = controls.shown;
    const advice = await verdicts.ask((signal) => coach.advise(history, signal));
    if (advice?.verdict === "winnable") {
      show(advice.move, hintText(position, advice.move, advice.reason));
    } else if (advice?.verdict === "lost") await verdicts.offerWayBack();
    else if (advice?.guess) {
      show(advice.guess, t("hint.guess", { move: moveText(position, advice.guess) }));
    } else if (advice) notice.stand(t("verdict.unknown"));
  };
}
