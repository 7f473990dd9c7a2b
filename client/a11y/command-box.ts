/** The box for typed moves and questions. It shows only while it has the focus. */
import type { PlainCommand } from "../director/commands.ts";
import { director } from "../director/director.ts";
import * as notice from "../director/notice.ts";
import { view } from "../director/render-scene.ts";
import { DRAW, FOUNDATION, SUITS, suitOf } from "../engine/notation.ts";
import { isFoundation, isPile } from "../engine/position.ts";
import type { Card, Slot } from "../engine/types.ts";
import { byId, onSubmit } from "../lib/dom.ts";
import { capital, t, theCard } from "../site/text.ts";
import type { Hand } from "../table/hand.ts";
import * as arrows from "./arrows.ts";
import { readFoundations, readSlot, whatCanMove, whereIs } from "./speech.ts";
import { type Request, type Target, understand } from "./typed.ts";

export function startCommandBox(hand: Hand): void {
  const { say } = notice;
  const input = byId<HTMLInputElement>("command-text");

  const read = (slot: Slot): string =>
    slot === FOUNDATION ? readFoundations(view.position) : readSlot(view.position, slot);

  /** Where a target is now, or why it is nowhere. */
  const find = (to: Target): { slot: Slot } | string => {
    const { position } = view;
    if (to === "gap") {
      const slot = [...position.slots.keys()].find((one) => isPile(one) && !position.topOf(one));
      return slot ? { slot } : t("command.no-gap");
    }
    if ("slot" in to) return to;
    const slot = position.slotOf(to.host);
    const isFree = position.topOf(slot) === to.host && (isPile(slot) || isFoundation(slot));
    if (isFree) return { slot: isPile(slot) ? slot : FOUNDATION };
    return capital(t("command.not-free", { card: theCard(to.host) }));
  };

  const moveCard = (card: Card, to: Slot | undefined): void => {
    const { position } = view;
    hand.putDown();
    // Any other refusal would tell where a hidden card is.
    if (!position.isVisible(card)) say(t("speech.unseen", { count: 1 }));
    else if (to) hand.attempt(`${card}-${to}`);
    else hand.tap({ slot: position.slotOf(card), card });
  };

  const moveFrom = (slot: Slot, to: Slot | undefined): void => {
    const fitting = hand.movable(slot).find((card) => !to || hand.targets(card).includes(to));
    const card = fitting ?? view.position.topOf(slot);
    if (hand.card && !to) hand.drop(hand.card, [slot]);
    else if (slot === "stock") hand.attempt(DRAW);
    else if (card) moveCard(card, to);
    else say(read(slot));
  };

  /** If several cards of the rank fit, or none, it says where they are. */
  const moveRank = (rank: string, to: Slot | undefined): void => {
    const fits = (card: Card): boolean =>
      hand
        .targets(card)
        .some((slot) => !to || slot === to || (to === FOUNDATION && isFoundation(slot)));
    const cards = [...SUITS].map((suit) => rank + suit).filter(fits);
    const where = whereIs(view.position, rank, cards.map(suitOf).join("") || SUITS);
    if (cards.length === 1) moveCard(cards[0] as Card, to);
    else say(`${t(cards.length ? "command.which" : "command.none")} ${where}`);
  };

  const obey = (command: PlainCommand): void =>
    director.allowed.has(command) ? director.run(command) : say(t("command.not-now"));

  const serve = (request: Request): void => {
    const { position } = view;
    if (request.kind === "move") {
      const to = request.to && find(request.to);
      if (typeof to === "string") say(to);
      else if ("card" in request.from) moveCard(request.from.card, to?.slot);
      else if ("rank" in request.from) moveRank(request.from.rank, to?.slot);
      else moveFrom(request.from.slot, to?.slot);
    } else if (request.kind === "read") say(read(request.slot));
    else if (request.kind === "where") say(whereIs(position, request.rank, request.suit));
    else if (request.kind === "options") say(whatCanMove(position));
    else if (request.kind === "command") obey(request.command);
    else if (request.kind === "draw") hand.attempt(DRAW);
    else say([...position.slots.keys()].map((slot) => `${read(slot)}.`).join(" "));
  };

  onSubmit("command", () => {
    if (!input.value.trim()) return;
    const request = understand(input.value, view.position.game.piles, (key) => t(`words.${key}`));
    if (request) {
      input.value = "";
      serve(request);
    } else {
      input.select();
      say(t("command.not-understood"));
    }
  });
  director.offer({ type: () => input.focus() });
  input.addEventListener("keydown", ({ key }) => key === "Escape" && arrows.focus());
}
