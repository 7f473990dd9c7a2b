/** Ties the hand to the director, the notice and the settings, none of which it knows. */

import type { Card } from "../engine/types.ts";
import { capital, t, theCard } from "../site/text.ts";
import { changeSettings, settings } from "../store/settings.ts";
import type { Objection, Player } from "../table/hand.ts";
import type { Notice } from "../ui/notice.ts";
import type { Controls } from "./director.ts";

/** A tip among the first moves would be one thing too many. */
const MOVES_BEFORE_TIPS = 8;

export function playerFor(controls: Controls, notice: Notice): Player {
  const tellOfHolding = (): void => {
    const { subject, isPractice, victory } = controls.scene;
    if (settings.toldOfHolding || subject.cursor < MOVES_BEFORE_TIPS || isPractice || victory)
      return;
    changeSettings({ toldOfHolding: true });
    notice.say(t("table.holding"));
  };

  const sayWhy = (objection: Objection, card: Card = ""): void => {
    const { whyNoMoves } = controls.mode;
    if (objection === "nowhere") notice.say(capital(t("table.nowhere", { card: theCard(card) })));
    else if (objection !== "locked") notice.say(t(`refusal.${objection}`));
    else if (whyNoMoves) notice.say(whyNoMoves);
  };

  return {
    mayMove: () => controls.allowed.has("move"),
    wantsToChoose: () => settings.askFirst,
    move(move, hadOtherPlaces) {
      controls.run("move", move);
      if (hadOtherPlaces) tellOfHolding();
    },
    object(objection, card) {
      const explain = (): void => sayWhy(objection, card);
      if (controls.allowed.has("refused")) controls.run("refused", { objection, card, explain });
      else explain();
    },
  };
}
