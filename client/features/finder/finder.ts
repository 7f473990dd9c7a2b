/** Lights every card of a rank, or the cards that the foundations need next. */
import { announce } from "../../a11y/announcer.ts";
import { whereIs } from "../../a11y/speech.ts";
import { actionButton } from "../../director/buttons.ts";
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { view } from "../../director/render-scene.ts";
import { cardOf, FOUNDATION, RANKS, SUITS } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Card } from "../../engine/types.ts";
import { all, byId, onClick, setAttribute } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { closeWithBack, noteLayers } from "../../ui/back-button.ts";
import { setHidden } from "../../ui/docks.ts";

function cardsSought(position: Position, sought: string): Card[] {
  return [...SUITS].flatMap((suit) => {
    if (sought !== "next") return sought + suit;
    const height = position.cardsIn(FOUNDATION + suit).length;
    return height < RANKS.length ? cardOf(height + 1, suit) : [];
  });
}

const buttons = all("[data-find]");
let isOpen = false;
let chosen: string | undefined;

export function startFinder(): void {
  for (const button of buttons) {
    const { find } = button.dataset;
    button.addEventListener("click", () => {
      seek(find === chosen ? undefined : find);
      if (chosen && !inView().length) notice.say(t("table.none-in-view"));
    });
  }
  closeWithBack({ count: () => Number(isOpen), closeTop: closeFinder });
  onClick("finder-close", () => closeFinder());
  byId("finder").addEventListener("keydown", ({ key }) => key === "Escape" && closeFinder());
  view.drawn.on(() => chosen && light());
  director.changed.on(({ cause }) => {
    if (cause === "deal" || !director.allowed.has("find")) closeFinder();
  });
  notice.pinned.on(() => closeFinder());
}

export function toggleFinder(): void {
  if (isOpen) {
    closeFinder();
    return;
  }
  isOpen = true;
  noteLayers();
  notice.clear();
  setHidden(byId("finder"), false);
  seek("next");
  buttons.at(-1)?.focus({ preventScroll: true });
}

function closeFinder(): void {
  if (!isOpen) return;
  isOpen = false;
  setHidden(byId("finder"), true);
  seek(undefined);
}

function seek(sought: string | undefined): void {
  const { position } = view;
  chosen = sought;
  for (const button of buttons) {
    setAttribute(button, "aria-pressed", button.dataset.find === sought);
  }
  setAttribute(actionButton("find"), "aria-expanded", isOpen);
  light();
  if (!sought) return;
  const cards = cardsSought(position, sought);
  announce(cards.map(([rank = "", suit]) => whereIs(position, rank, suit)).join(" "));
}

function inView(): Card[] {
  const { position } = view;
  const cards = chosen ? cardsSought(position, chosen) : [];
  return cards.filter((card) => position.isVisible(card));
}

function light(): void {
  const found = inView();
  view.mark("found", found);
  view.element.classList.toggle("finding", found.length > 0);
}
