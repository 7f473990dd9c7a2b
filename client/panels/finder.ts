/** Lights every card of a rank, or the cards that the foundations need next. */
import { announce } from "../access/announcer.ts";
import { whereIs } from "../access/speech.ts";
import { cardOf, FOUNDATION, RANKS, SUITS } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Card } from "../engine/types.ts";
import { actionButton, all, onAction } from "../shell/dom.ts";
import type { Room } from "./room.ts";

function cardsSought(position: Position, sought: string): Card[] {
  return [...SUITS].flatMap((suit) => {
    if (sought !== "next") return sought + suit;
    const height = position.cardsIn(FOUNDATION + suit).length;
    return height < RANKS.length ? cardOf(height + 1, suit) : [];
  });
}

export function startFinder({ view, docks }: Room): void {
  const buttons = all("[data-find]");
  let sought: string | undefined;

  const light = (): void => {
    const { position } = view;
    const cards = sought ? cardsSought(position, sought) : [];
    view.mark(
      "found",
      cards.filter((card) => position.isVisible(card)),
    );
    view.element.classList.toggle("finding", Boolean(sought));
  };

  const seek = (what: string | undefined): void => {
    sought = what;
    for (const button of buttons)
      button.setAttribute("aria-pressed", String(button.dataset.find === what));
    actionButton("find").setAttribute("aria-expanded", String(docks.isOpen("finder")));
    light();
    const cards = what ? cardsSought(view.position, what) : [];
    if (what)
      announce(cards.map(([rank = "", suit]) => whereIs(view.position, rank, suit)).join(" "));
  };

  for (const button of buttons) {
    button.addEventListener("click", () =>
      seek(button.dataset.find === sought ? undefined : button.dataset.find),
    );
  }
  onAction("find", () => {
    if (docks.isOpen("finder")) docks.close();
    else if (!docks.isOpen("tutorial") && !view.position.isWon) {
      docks.open("finder");
      seek("next");
      buttons.at(-1)?.focus({ preventScroll: true });
    }
  });
  docks.whenClosed("finder", () => seek(undefined));
  view.drawn.on(() => sought && light());
}
