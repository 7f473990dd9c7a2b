/** Tells a screen reader of each move and each card picked up. Notices speak for themselves. */

import { director } from "../director/director.ts";
import type { Change } from "../director/mode.ts";
import { view } from "../director/render-scene.ts";
import type { Line } from "../engine/line.ts";
import { cardMoved } from "../engine/notation.ts";
import { afterPaint, byId } from "../lib/dom.ts";
import { capital, cardName, t } from "../site/text.ts";
import type { Hand } from "../table/hand.ts";
import { eitherSlot, movePlayed, moveText, readSlot, spokenMove } from "./speech.ts";

/** A new node each time, so that the same words twice are spoken twice. The cards move first. */
export const announce = (text: string): void =>
  afterPaint(() => byId("announcer").replaceChildren(text));

function describe({ cause, moves }: Change, { history, position }: Line): string {
  const [move] = moves;
  if (cause === "deal") return t("speech.dealt");
  // The victory speaks for itself.
  if (!move || position.isWon) return "";
  if (cause === "undo") {
    const undone = cardMoved(move) ? spokenMove(move) : moveText(position, move);
    return t("speech.undone", { move: undone });
  }
  const [before = position, after = position] = history.slice(-moves.length - 1);
  const automatic = moves.slice(1).map((later) => `${capital(spokenMove(later))}.`);
  return [movePlayed(before, move, after), ...automatic].join(" ");
}

export function startAnnouncer(hand: Hand): void {
  const labelled = new Map<string, string>();
  const label = (): void => {
    const { position } = view;
    for (const [slot, button] of view.slots) {
      const content = `${position.cardsIn(slot).length} ${position.visibleIn(slot)}`;
      if (labelled.get(slot) !== content)
        button.setAttribute("aria-label", readSlot(position, slot));
      labelled.set(slot, content);
    }
  };
  label();
  view.drawn.on(label);
  director.changed.on((change) => {
    const text = describe(change, director.shown);
    if (text) announce(text);
  });
  hand.changed.on(() => {
    if (!hand.card) return;
    const places = eitherSlot(hand.targets(hand.card));
    announce(capital(t("speech.picked", { card: cardName(hand.card), places })));
  });
}
