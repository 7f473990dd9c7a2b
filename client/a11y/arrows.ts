/** Moves the focus over the table with the arrow keys. The table is one stop for Tab. */
import { view } from "../director/render-scene.ts";
import type { Card, Slot } from "../engine/types.ts";
import { setAttribute } from "../lib/dom.ts";
import { capital, cardName } from "../site/text.ts";
import type { Hand } from "../table/hand.ts";
import { type Point, rowsOf } from "../table/layout.ts";
import { announce } from "./announcer.ts";

let hand: Hand;
let aimed: Slot = "1";
/** A card inside a run, chosen with the up and down keys. */
let inRun: Card | undefined;

export function startArrows(held: Hand): void {
  hand = held;
  aim(aimed);
  view.element.addEventListener("keydown", (event) => onKey(event));
  view.element.addEventListener("focusin", ({ target }) => {
    aim((target as HTMLElement).dataset.slot ?? aimed);
  });
  addEventListener("keyup", () => {
    const isHere = document.activeElement?.closest(".stage");
    view.element.classList.toggle("numbered", Boolean(isHere));
  });
  addEventListener("pointerdown", () => view.element.classList.toggle("numbered", false));
  view.drawn.on(() => aim(aimed));
}

export function focus(slot = aimed): void {
  view.slots.get(slot)?.focus({ preventScroll: true });
}

/** Acts on a slot as a tap would, and goes to the first place that a picked card can take. */
export function activate(slot: Slot, ask = false): void {
  const { position } = view;
  const chosen = slot === aimed ? inRun : undefined;
  const isHeldHere = hand.card && position.slotOf(hand.card) === slot;
  const card = isHeldHere ? hand.card : (chosen ?? hand.movable(slot)[0] ?? position.topOf(slot));
  hand.tap({ slot, card }, ask);
  focusTarget();
}

function focusTarget(): void {
  if (hand.card) focus(hand.targets(hand.card)[0]);
}

function aim(slot: Slot, chosen?: Card): void {
  aimed = slot;
  inRun = chosen;
  for (const [name, button] of view.slots)
    setAttribute(button, "tabindex", name === slot ? "0" : "-1");
  const card = chosen ?? (view.position.game.runs ? hand.movable(slot)[0] : undefined);
  view.mark("aimed", card ? [card] : [], card ? [] : [slot]);
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const actions: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: () => climb(-1),
    ArrowDown: () => climb(1),
    Home: () => focus("1"),
    End: () => focus(String(view.position.game.piles)),
    Enter: () => activate(aimed, event.shiftKey),
    " ": () => activate(aimed, true),
    Escape: () => hand.putDown(),
  };
  const action = actions[event.key];
  if (!action) return;
  event.preventDefault();
  // A key held down must not go on to the cards beneath.
  if (!event.repeat || event.key.startsWith("Arrow")) action();
}

/** Along the piles, then the rest; with a card in hand, along the places that take it. */
function step(direction: number): void {
  const { card } = hand;
  const slots = card ? hand.targets(card) : [...view.slots.keys()];
  focus(slots.at((slots.indexOf(aimed) + direction) % slots.length));
}

/** Through the cards of a run that can move, then to the nearest slot above or below. */
function climb(direction: number): void {
  if (hand.card) {
    step(direction);
    return;
  }
  const movable = hand.movable(aimed);
  const run = view.position.cardsIn(aimed).filter((card) => movable.includes(card));
  const next = run[run.indexOf((inRun ?? movable[0]) as Card) + direction];
  if (next) {
    aim(aimed, next);
    announce(capital(cardName(next)));
    return;
  }
  const { slots } = view.layout;
  const from = slots.get(aimed) as Point;
  const row = rowsOf(view.position.game).find((piles) => piles.includes(aimed));
  const isSide = (slot: Slot): boolean => !Number(slot) !== !Number(aimed);
  // The piles of a row are not always level, so from one to another only the column counts.
  const cost = ([slot, { x, y }]: [Slot, Point]): number =>
    Math.abs(x - from.x) +
    (row && !isSide(slot) ? 0 : Math.abs(y - from.y) * 3) +
    (isSide(slot) ? 1e4 : 0);
  const beyond = [...slots].filter(
    ([slot, { y }]) => !row?.includes(slot) && (y - from.y) * direction > 0,
  );
  focus(beyond.sort((a, b) => cost(a) - cost(b))[0]?.[0]);
}
