/** The deal: cards fly out row by row, and then the kings slide under their piles. */
import { isPile } from "../engine/position.ts";
import type { Card } from "../engine/types.ts";
import { AIRBORNE } from "./card-view.ts";
import type { Placement, Point } from "./layout.ts";
import { GLIDE, timeScale } from "./motion.ts";
import type { TableView } from "./view.ts";

const INTERVAL_MS = 7;
const FLIGHT_MS = 260;
const SLIDE_STARTS_MS = 660;
const SLIDE_ENDS_MS = 1060;

export function animateDeal(view: TableView): void {
  view.settle();
  if (!timeScale()) return;
  const { position, layout } = view;
  const { card: size, area } = layout;
  const deck = layout.slots.get("stock") ?? { x: (area.width - size.width) / 2, y: area.height };
  const placed = (card: Card): Placement => layout.cards.get(card) as Placement;

  for (const [slot, cards] of position.slots) {
    if (!isPile(slot)) continue;
    const others = position.game.draw ? 0 : cards.findIndex((card) => !card.startsWith("K"));
    const kings = cards.slice(0, Math.max(0, others));
    // The kings land last, so that they can be seen going under.
    [...cards.slice(kings.length), ...kings].forEach((card, row) => {
      const cardView = view.card(card);
      const [landing, rest] = [placed(cards[row] as Card), placed(card)];
      const delay = Math.min(52, row * position.game.piles + Number(slot)) * INTERVAL_MS;
      const isKing = kings.includes(card);
      const at = (ms: number, point: Point, turn = 0, easing = "ease-in-out"): Keyframe => ({
        offset: ms / SLIDE_ENDS_MS,
        transform: `${cardView.transformTo(point)} rotate(${turn}deg)`,
        easing,
      });
      const middle = (SLIDE_STARTS_MS + SLIDE_ENDS_MS) / 2;
      const aside = { x: rest.x + size.width * 0.6, y: (landing.y + rest.y) / 2 };
      const frames = [
        at(0, deck),
        at(delay, deck, 0, GLIDE),
        at(delay + FLIGHT_MS, landing),
        at(SLIDE_STARTS_MS, landing),
        ...(isKing ? [at(middle, aside, 9)] : []),
        at(SLIDE_ENDS_MS, rest),
      ];
      cardView.animate(frames, { duration: SLIDE_ENDS_MS }, rest);
      if (isKing) cardView.lift(AIRBORNE + row, middle);
    });
  }
}
