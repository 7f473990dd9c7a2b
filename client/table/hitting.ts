/** What lies under a finger or a dragged card, by where cards are going, not where they fly. */
import type { Card, Slot } from "../engine/types.ts";
import type { Box, Layout, Point } from "./layout.ts";

export interface Hit {
  slot: Slot;
  /** Nothing when the point is on the slot's bare felt. */
  card?: Card;
}

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? width * height : 0;
}

export const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

export function hitAt(layout: Layout, point: Point): Hit | undefined {
  const [slot, origin] = [...layout.slots].find(([, { reach }]) => holds(reach, point)) ?? [];
  if (!slot || !origin) return undefined;
  const inSlot = [...layout.cards].filter(([, placement]) => placement.slot === slot);
  // The gap beside a card counts as the card.
  const touched = inSlot.findLast(
    ([, { x, y }]) =>
      point.y >= y && point.y < y + layout.card.height && (point.x >= x || x === origin.x),
  );
  return { slot, card: touched?.[0] };
}

/** A slot's place and all its cards. */
export function extentOf(layout: Layout, slot: Slot): Box {
  const { x, y } = layout.slots.get(slot) as Point;
  const last = [...layout.cards.values()].findLast((card) => card.slot === slot) ?? { x, y };
  return { x, y, width: last.x - x + layout.card.width, height: last.y - y + layout.card.height };
}

/** The slots that a card at this corner overlaps, most first, or else the column it is in. */
export function slotsUnder(layout: Layout, corner: Point): Slot[] {
  const box = { ...corner, ...layout.card };
  const overlapped = [...layout.slots.keys()]
    .map((slot) => ({ slot, area: overlap(box, extentOf(layout, slot)) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ slot }) => slot);
  const column = hitAt(layout, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  return overlapped.length || !column ? overlapped : [column.slot];
}
