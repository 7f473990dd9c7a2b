// How the piles share the table's height, through every step of real games.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { isPile, Position } from "../../client/engine/position.ts";
import { extentOf } from "../../client/table/hitting.ts";
import { layOut } from "../../client/table/layout.ts";

const GAMES = JSON.parse(readFileSync("build/boards.json", "utf8")).map(({ piles, boards }) =>
  boards.map((board) => Position.fromBoard({ piles, draw: 0, code: 0 }, board)),
);
const USUAL = { leftHanded: false, largePrint: false };

const pilesOf = (position) => [...position.slots.keys()].filter(isPile);
const stripOf = (position, layout, slot) => layout.cards.get(position.cardsIn(slot).at(-2))?.index;
const overlapAcross = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width;

// The table's size in a window of each size, its least strip, and the share of moves that shift a pile.
describe.each([
  ["320x568", { width: 320, height: 396 }, 13, 0.07],
  ["360x640", { width: 360, height: 468 }, 16, 0.07],
  ["640x280", { width: 480, height: 280 }, 9, 0.22],
  ["844x390", { width: 684, height: 390 }, 13, 0.22],
  ["820x1180", { width: 820, height: 984 }, 27, 0.01],
  ["1440x900", { width: 1125, height: 852 }, 28, 0.03],
])("at %s", (_, area, leastStrip, shifting) => {
  const games = GAMES.map((game) =>
    game.map((position) => ({ position, layout: layOut(position, area, USUAL) })),
  );
  const steps = games.flat();

  test("covered cards can be read", () => {
    expect(steps.length).toBeGreaterThan(5000);
    const strips = steps.flatMap(({ position, layout }) =>
      pilesOf(position).flatMap((slot) => stripOf(position, layout, slot) ?? []),
    );
    expect(strips.reduce((a, b) => Math.min(a, b))).toBeGreaterThanOrEqual(leastStrip);
  });

  test("no pile touches another, leaves the table or outgrows its reach", () => {
    const faulty = steps.filter(({ position, layout }) => {
      const boxes = pilesOf(position).map((slot) => ({ slot, ...extentOf(layout, slot) }));
      return boxes.some((box) => {
        const below = boxes.filter((other) => other.y > box.y && overlapAcross(box, other));
        const { y, height } = layout.slots.get(box.slot).reach;
        const limit = Math.min(area.height, y + height + 1, ...below.map((one) => one.y - 3));
        return box.y + box.height > limit;
      });
    });
    expect(faulty.map(({ position }) => position.board)).toEqual([]);
  });

  test("a move seldom shifts a pile, and then only a few and by a strip at most", () => {
    const shifts = games.flatMap((game) =>
      game.slice(1).map(({ position, layout }, at) => {
        const [before, dealt] = [game[at].layout, game[0]];
        const by = (slot) => Math.abs(layout.slots.get(slot).y - before.slots.get(slot).y);
        const strip = stripOf(dealt.position, dealt.layout, "1");
        return pilesOf(position).flatMap((slot) => by(slot) / strip || []);
      }),
    );
    const some = shifts.filter((piles) => piles.length);
    expect(some.length / shifts.length).toBeLessThan(shifting);
    expect(some.flat().length / some.length).toBeLessThan(1.5);
    expect(Math.max(...some.flat())).toBeLessThanOrEqual(1);
  });
});

test("large cards keep the traditional proportions and a narrow strip", () => {
  const [position] = GAMES[0];
  const sides = Array.from({ length: 40 }, (_, step) => 400 + step * 37);
  const large = sides
    .flatMap((width) => sides.map((height) => layOut(position, { width, height }, USUAL)))
    .filter(({ isLarge }) => isLarge);
  expect(large.length).toBeGreaterThan(500);
  for (const layout of large) {
    const { width, height } = layout.card;
    expect(height / width).toBeCloseTo(1.4, 1);
    expect(stripOf(position, layout, "1") / width).toBeGreaterThan(0.29);
    expect(stripOf(position, layout, "1") / width).toBeLessThan(0.39);
  }
});
