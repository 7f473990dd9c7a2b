/** The win: the cards spiral out of the foundations and close into a wreath around the wheat. */
import { DECK, RANKS, rankOf, SUITS, suitOf } from "../engine/notation.ts";
import type { Card } from "../engine/types.ts";
import { Signal } from "../lib/signal.ts";
import type { Point } from "./layout.ts";
import { timeScale } from "./motion.ts";
import type { TableView } from "./view.ts";

const FLIGHT_MS = 1500;
const INTERVAL_MS = 38;
const FRAMES = 18;
const SPIRAL_DEGREES = 420;
/** By then most of the cards have left the middle. */
const CLEAR_MS = 2300;

/** Each gives a card's angle round the wreath and its tilt, from its suit and its rank, both from 0. */
const WREATHS: ((suit: number, rank: number) => [number, number])[] = [
  // A ring, a fan for each suit, and a wheel.
  (suit, rank) => [suit * 90 + (rank * 90) / 13, 0],
  (suit, rank) => [suit * 90 + 45 + (rank - 6) * 4.6, (rank - 6) * 3],
  (suit, rank) => [suit * 90 + (rank * 90) / 13, -32],
];

const begun = new Signal();
let clearAt = 0;

/** Calls `run` once the wreath has begun, with the milliseconds until its middle is clear. */
export function whenCentreClears(
  table: HTMLElement,
  until: AbortSignal,
  run: (wait: number) => void,
): void {
  const tell = (): void => run(Math.max(0, clearAt - performance.now()));
  if (table.classList.contains("won")) tell();
  else begun.on(tell, until);
}

/** Any whole number will do for `variety`. The same one gives the same wreath. */
export function celebrate(view: TableView, variety: number, { animated = false } = {}): void {
  const poseOf = WREATHS[variety % WREATHS.length] as (typeof WREATHS)[number];
  const isNew = !view.element.classList.contains("won");
  const { area, card: size } = view.layout;
  const span = Math.min(area.width, area.height) - 12;
  const scale = Math.min(1.15, (span * 0.2) / size.height);
  const radius = span / 2 - (size.height * scale) / 2 - 4;
  const centre = { x: (area.width - size.width) / 2, y: (area.height - size.height) / 2 };
  view.element.classList.add("won");
  view.element.style.setProperty("--wreath", `${span}px`);

  const onRing = (degrees: number, distance: number): Point => ({
    x: centre.x + distance * Math.sin((degrees * Math.PI) / 180),
    y: centre.y - distance * Math.cos((degrees * Math.PI) / 180),
  });

  const wreathe = (card: Card): void => {
    const cardView = view.card(card);
    const suit = SUITS.indexOf(suitOf(card));
    const place = suit * RANKS.length + rankOf(card) - 1;
    const [angle, tilt] = poseOf(suit, rankOf(card) - 1);
    cardView.land();
    const home = cardView.seenAt;
    const pose = (progress: number): string => {
      const ring = onRing(angle - SPIRAL_DEGREES * (1 - progress), radius * (0.3 + 0.7 * progress));
      const pull = Math.min(1, progress * 3);
      const at = { x: home.x + (ring.x - home.x) * pull, y: home.y + (ring.y - home.y) * pull };
      const turn = (angle + tilt + 360) * progress;
      return `${cardView.transformTo(at)} rotate(${turn}deg) scale(${1 + (scale - 1) * pull})`;
    };
    Object.assign(cardView.element.style, { transform: pose(1), zIndex: place + 1 });
    if (!animated) return;
    const transform = Array.from({ length: FRAMES + 1 }, (_, frame) => pose(frame / FRAMES));
    const delay = ((RANKS.length - rankOf(card)) * SUITS.length + suit) * INTERVAL_MS;
    cardView.animate({ transform }, { duration: FLIGHT_MS, delay, easing: "ease-out" }, home);
  };
  DECK.forEach(wreathe);
  clearAt = animated ? performance.now() + CLEAR_MS * timeScale() : 0;
  if (isNew) begun.send();
}

export function endCelebration(view: TableView): void {
  if (!view.element.classList.contains("won")) return;
  view.element.classList.remove("won");
  view.settle();
}
