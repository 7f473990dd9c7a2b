/** Ties the hand to the director, the notice and the settings, none of which it knows. */

import type { Card } from "../engine/types.ts";
import { capital, t, theCard } from "../site/text.ts";
import { changeSettings, settings } from "../store/settings.ts";
import type { Objection, Player } from "../table/hand.ts";
import { director } from "./director.ts";
import * as notice from "./notice.ts";

/** A tip among the first moves would be one thing too many. */
const MOVES_BEFORE_TIPS = 8;

function tellOfHolding(): void {
  const { subject, isPractice, victory } = director.scene;
  if (settings.toldOfHolding || subject.cursor < MOVES_BEFORE_TIPS || isPractice || victory) return;
  changeSettings({ toldOfHolding: true });
  notice.say(t("table.holding"));
}

function sayWhy(objection: Objection, card: Card = ""): void {
  const { whyNoMoves } = director.mode;
  if (objection === "nowhere") notice.say(capital(t("table.nowhere", { card: theCard(card) })));
  else if (objection !== "locked") notice.say(t(`refusal.${objection}`));
  else if (whyNoMoves) notice.say(whyNoMoves);
}

export const player: Player = {
  mayMove: () => director.allowed.has("move"),
  wantsToChoose: () => settings.askFirst,
  move(move, hadOtherPlaces) {
    director.run("move", move);
    if (hadOtherPlaces) tellOfHolding();
  },
  object(objection, card) {
    const explain = (): void => sayWhy(objection, card);
    if (director.allowed.has("refused")) director.run("refused", { objection, card, explain });
    else explain();
  },
};
