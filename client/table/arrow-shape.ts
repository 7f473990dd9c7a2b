/** The outlines of arrows between cards, bent to keep off ranks, suits and each other's heads. */
import { isFoundation, isPile, type Position } from "../engine/position.ts";
import type { Arrow, Card, Slot } from "../engine/types.ts";
import { holds } from "./hitting.ts";
import type { Box, Layout, Point } from "./layout.ts";

/** How far the curve's middle is pulled aside, as a share of its length. The gentlest is first. */
const BENDS = [0.12, -0.12, 0.24, -0.24, 0.4, -0.4, 0.6, -0.6];
const SAMPLES = 48;
/** Costs count the samples that lie on a rank or a suit. A spoilt head is worse than any. */
const CLASH_COST = 3 * SAMPLES;
const PLANS = 16;
/** How far a tip may move along its card, as a share of the card's width. */
const SHIFTS = [0, 0.14, -0.14, 0.44, -0.44];
/** What it costs that a point of a head is hidden behind a rank or a suit. */
const HEAD_COST = 4;

/** An arrow's middle line, and the length of its head. */
interface Course {
  points: Point[];
  size: number;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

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
function outline({ points, size }: Course): Point[] {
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

type Option = Course & { cost: number };

/** The ways in which an arrow can go, each with the cost of its detour and of what it crosses. */
function coursesOf(
  layout: Layout,
  position: Position,
  ends: Arrow,
  boxes: Box[],
  shifts: number[],
): Option[] {
  const [from, to] = ends.map((end) => endOf(layout, position, end)) as [Point, Point];
  const [slot, other] = ends.map((end) => layout.cards.get(end)?.slot);
  const table = { x: 4, y: 4, width: layout.area.width - 8, height: layout.area.height - 8 };
  const costOf = (point: Point): number =>
    !holds(table, point) ? SAMPLES : Number(boxes.some((box) => holds(box, point)));
  // Within a pile it runs straight, between the ranks and the suits.
  const isStraight = slot === other;
  return shifts.slice(0, isStraight ? 3 : undefined).flatMap((shift) => {
    const shifted = ({ x, y }: Point): Point => ({ x: x + shift * layout.card.width, y });
    const [tail, tip] = [isStraight ? shifted(from) : from, shifted(to)];
    const size = Math.min(Math.max(15, layout.card.width * 0.24), distance(tail, tip) * 0.6);
    return (isStraight ? [0] : BENDS).map((bend) => {
      const points = curve(tail, tip, bend);
      const corners = outline({ points, size });
      const head = [
        ...corners.slice((corners.length - 3) / 2, (corners.length + 3) / 2),
        ...points.filter((point) => distance(point, tip) < size),
      ];
      // A wide detour must spare several ranks to be worth it.
      const detour = (Math.abs(bend) * 0.4 + Math.abs(shift) * 0.5) * SAMPLES;
      const cost = detour + sum(points.map(costOf)) + sum(head.map(costOf)) * HEAD_COST;
      return { points, size, cost };
    });
  });
}

/** How deep `other` runs into the head of `course`, from 0 to 1. A head is wider than a shaft. */
function intrusion({ points, size }: Course, other: Course): number {
  const middleOfHead = (line: Point[], length: number): Point =>
    line.find((point) => distance(point, line.at(-1) as Point) <= length * 0.75) as Point;
  const head = middleOfHead(points, size);
  const toShaft = Math.min(...other.points.map((point) => distance(point, head))) / 0.8;
  const toHead = distance(middleOfHead(other.points, other.size), head) / 1.5;
  return Math.max(0, 1 - Math.min(toShaft, toHead) / size);
}

/** `boxes` are the ranks and suits. */
export function arrowShapes(
  layout: Layout,
  position: Position,
  arrows: Arrow[],
  boxes: Box[],
): Point[][] {
  // The few best sets of courses so far: an arrow may have to make room for a later one.
  let plans = [{ courses: [] as Course[], cost: 0 }];
  // A lone arrow, such as a hint's, has no other to make room for.
  const shifts = arrows.length > 1 ? SHIFTS : [0];
  for (const ends of arrows) {
    const options = coursesOf(layout, position, ends, boxes, shifts);
    plans = plans
      .flatMap(({ courses, cost }) =>
        options.map((next) => {
          const clash = sum(courses.map((one) => intrusion(one, next) + intrusion(next, one)));
          return { courses: [...courses, next], cost: cost + next.cost + clash * CLASH_COST };
        }),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, PLANS);
  }
  return plans[0]?.courses.map(outline) ?? [];
}
