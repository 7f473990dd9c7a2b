/** The outline of an arrow from one card to another, bent to pass over few ranks and suits. */
import { isFoundation, isPile, type Position } from "../engine/position.ts";
import type { Arrow, Card, Slot } from "../engine/types.ts";
import { holds } from "./hitting.ts";
import type { Box, Layout, Point } from "./layout.ts";

/** How far the curve's middle is pulled aside, as a share of its length. The gentlest is first. */
const BENDS = [0.12, -0.12, 0.24, -0.24, 0.4, -0.4, 0.6, -0.6];
const SAMPLES = 48;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The middle of a slot's top card, below its rank. */
function anchorOf(layout: Layout, position: Position, slot: Slot): Point {
  const top = layout.cards.get(position.topOf(slot) ?? "");
  const { x, y } = top ?? (layout.slots.get(slot) as Point);
  return { x: x + layout.card.width / 2, y: y + (layout.card.height + (top?.index ?? 0)) / 2 };
}

/** The same for a card, or the part of it that shows if it is covered. */
function endOf(layout: Layout, position: Position, end: Card | Slot): Point {
  const placement = layout.cards.get(end);
  if (!placement) return anchorOf(layout, position, end);
  const { x, y, slot, index } = placement;
  if (position.topOf(slot) === end || isFoundation(slot)) return anchorOf(layout, position, slot);
  const { width, height } = layout.card;
  const showsItsTop = isPile(slot) || layout.isSideways;
  return showsItsTop
    ? { x: x + width / 2, y: y + index / 2 }
    : { x: x + width / 4, y: y + height * 0.85 };
}

function curve(from: Point, to: Point, bend: number): Point[] {
  const pull = {
    x: (from.x + to.x) / 2 - (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 + (to.x - from.x) * bend,
  };
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const [done, left] = [sample / SAMPLES, 1 - sample / SAMPLES];
    const along = (axis: "x" | "y"): number =>
      left * left * from[axis] + 2 * left * done * pull[axis] + done * done * to[axis];
    return { x: along("x"), y: along("y") };
  });
}

/** A shaft that widens towards a head, whose tip is the curve's end. */
function outline(points: Point[], size: number): Point[] {
  const tip = points.at(-1) as Point;
  const shaft = points.filter((point) => distance(point, tip) >= size);
  const aside = (at: number, by: number): Point => {
    const [point, next] = [shaft[at] as Point, shaft[at + 1] ?? tip];
    const share = by / distance(point, next);
    return { x: point.x - (next.y - point.y) * share, y: point.y + (next.x - point.x) * share };
  };
  const side = (sign: number): Point[] => [
    ...shaft.map((_, at) => aside(at, sign * size * (0.08 + (0.1 * at) / shaft.length))),
    aside(shaft.length - 1, sign * size * 0.52),
  ];
  return [...side(1), tip, ...side(-1).reverse()];
}

/** `boxes` are the ranks and suits. */
export function arrowShape(layout: Layout, position: Position, ends: Arrow, boxes: Box[]): Point[] {
  const [from, to] = ends.map((end) => endOf(layout, position, end)) as [Point, Point];
  const [slot, other] = ends.map((end) => layout.cards.get(end)?.slot);
  const size = Math.min(Math.max(15, layout.card.width * 0.3), distance(from, to) * 0.6);
  // Within a pile it runs straight, between the ranks and the suits.
  if (slot === other) return outline(curve(from, to, 0), size);
  const table = { x: 4, y: 4, width: layout.area.width - 8, height: layout.area.height - 8 };
  const costOf = (point: Point): number =>
    !holds(table, point) ? SAMPLES : Number(boxes.some((box) => holds(box, point)));
  const options = BENDS.map((bend) => {
    const points = curve(from, to, bend);
    // A wide detour must spare several ranks to be worth it.
    const cost = points.reduce((sum, point) => sum + costOf(point), Math.abs(bend) * SAMPLES * 0.4);
    return { points, cost };
  });
  const best = options.reduce((a, b) => (b.cost < a.cost ? b : a));
  return outline(best.points, size);
}
