/** The box for typed moves and questions. It shows only while it has the focus. */
import { DRAW, FOUNDATION } from "../engine/notation.ts";
import type { Card, Slot } from "../engine/types.ts";
import type { Play } from "../game/play.ts";
import type { Notice } from "../panels/notice.ts";
import { byId, onAction, onSubmit } from "../shell/dom.ts";
import { t } from "../shell/text.ts";
import type { Hand } from "../table/hand.ts";
import type { TableView } from "../table/view.ts";
import type { Arrows } from "./arrows.ts";
import { readFoundations, readSlot, whatCanMove, whereIs } from "./speech.ts";
import { type Command, understand } from "./typed.ts";

export function startCommandBox(
  play: Play,
  view: TableView,
  hand: Hand,
  arrows: Arrows,
  notice: Notice,
): void {
  const input = byId<HTMLInputElement>("command-text");

  const moveCard = (card: Card, to: Slot | undefined): void => {
    const { position } = view;
    const slot = position.slotOf(card);
    // Any other refusal would tell where a hidden card is.
    if (!position.isVisible(card)) notice.say(t("speech.unseen", { count: 1 }));
    else if (to === FOUNDATION || Number(to)) hand.attempt(`${card}-${to}`);
    else hand.tap({ slot, card });
  };

  const moveFrom = (slot: Slot, to: Slot | undefined): void => {
    const { position } = view;
    const fitting = hand.movable(slot).find((card) => !to || hand.targets(card).includes(to));
    const card = fitting ?? position.topOf(slot);
    if (hand.card && !to) hand.drop(hand.card, [slot]);
    else if (slot === "stock") hand.attempt(DRAW);
    else if (card) moveCard(card, to);
    else notice.say(slot === FOUNDATION ? readFoundations(position) : readSlot(position, slot));
  };

  const answer = (command: Command): string | undefined => {
    const { position } = view;
    switch (command.kind) {
      case "read":
        return command.slot === FOUNDATION
          ? readFoundations(position)
          : readSlot(position, command.slot);
      case "where":
        return whereIs(position, command.rank, command.suit);
      case "options":
        return whatCanMove(play.engine, position);
      case "table":
        return [...position.slots.keys()].map((slot) => `${readSlot(position, slot)}.`).join(" ");
      case "draw":
        hand.attempt(DRAW);
        return undefined;
      case "move":
        if ("card" in command.from) moveCard(command.from.card, command.to);
        else moveFrom(command.from.slot, command.to);
        return undefined;
    }
  };

  onSubmit("command", () => {
    if (!input.value.trim()) return;
    const command = understand(input.value, play.game.piles, (key) => t(`words.${key}`));
    if (command) input.value = "";
    else input.select();
    const reply = command ? answer(command) : t("command.not-understood");
    if (reply) notice.say(reply);
  });
  input.addEventListener("keydown", ({ key }) => key === "Escape" && arrows.focus());
  onAction("type", () => input.focus());
}
