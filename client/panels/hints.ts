import { moveText, slotName } from "../access/speech.ts";
import type { Reason } from "../coach/reasons.ts";
import { isPile, type Position, targetSlot } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { byId, onAction } from "../shell/dom.ts";
import { capital, t, theCard } from "../shell/text.ts";
import { pointAt } from "./pointing.ts";
import type { Room } from "./room.ts";
import type { Verdicts } from "./verdicts.ts";

export function hintText(position: Position, move: Move, { kind, card }: Reason): string {
  const gainer = card ? theCard(card) : t("reason.unseen-card");
  return `${capital(moveText(position, move))}. ${t(`reason.${kind}`, { card: gainer })}`;
}

export function startHints(room: Room, verdicts: Verdicts): void {
  const { play, coach, notice, docks, hand } = room;

  const show = (move: Move, text: string): void => {
    // Said once a game, with its first hint.
    const caveat = play.session.facts.assisted ? "" : verdicts.caveat();
    const slot = targetSlot(move);
    play.markAssisted();
    notice.stand(text + caveat, {
      unseen: isPile(slot) ? ` (${slotName(slot)})` : "",
      choices: [{ label: t("hint.play"), run: () => hand.attempt(move), primary: true }],
    });
    pointAt(room, move);
    document.body.dataset.hint = move;
  };

  onAction("hint", async () => {
    const isTeaching = docks.isOpen("tutorial") && byId("tutorial-done").hidden;
    if (isTeaching) notice.say(t("tutorial.this-one"));
    if (play.position.isWon || isTeaching) return;
    for (const dock of ["review", "watch"] as const) docks.close(dock);
    const advice = await verdicts.ask((signal) => coach.advise(play.session.history, signal));
    if (advice?.verdict === "winnable") {
      show(advice.move, hintText(play.position, advice.move, advice.reason));
    } else if (advice?.verdict === "lost") await verdicts.offerWayBack();
    else if (advice?.guess) {
      show(advice.guess, t("hint.guess", { move: moveText(play.position, advice.guess) }));
    } else if (advice) notice.stand(t("verdict.unknown"));
  });

  play.changed.on(() => {
    pointAt(room);
    delete document.body.dataset.hint;
  });
}
