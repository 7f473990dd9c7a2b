// Devices play one game at random and exchange snapshots. Whatever they did, the merge must hold.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  canonical,
  covers,
  mergeGames,
  mergeRecords,
  mergeSettings,
  revise,
} from "../../client/store/merge.ts";
import { bestFirst, freshGame } from "../../client/store/saved-game.ts";

const SEEDED = { seed: 19, numRuns: 400 };
const DEVICES = 3;
const movesOf = (saved) => saved.moves.split(".").filter(Boolean);

// The merge knows no rules, so any words will do for moves.
const STEPS = {
  move: (saved, n) => {
    const moves = [...movesOf(saved).slice(0, saved.cursor), "abc"[n % 3]];
    return {
      moves: moves.join("."),
      cursor: moves.length,
      leftAt: undefined,
      beforeRestart: undefined,
    };
  },
  undo: (saved) => ({ cursor: Math.max(0, saved.cursor - 1) }),
  restart: ({ moves, cursor, ms }) => ({
    moves: "",
    cursor: 0,
    beforeRestart: { moves, cursor, ms },
  }),
  giveUp: (_, n) => ({ leftAt: n + 1 }),
  hint: () => ({ assisted: true }),
  par: (_, n) => ({ par: n % 3 ? { moves: n % 2 ? "a" : "b", atLeast: 1 } : null }),
  win: ({ moves, assisted, win }, n) => ({ win: win ?? { at: n, ms: n % 3, moves, assisted } }),
};
const KINDS = [...Object.keys(STEPS), "move", "move", "move", "move", "receive", "receive"];

/** Every state that any device was in, and the last of each. Their clocks disagree. */
const histories = fc
  .array(fc.tuple(fc.nat(DEVICES - 1), fc.constantFrom(...KINDS), fc.nat(20)), {
    maxLength: 40,
    size: "max",
  })
  .map((steps) => {
    const first = freshGame({ game: "any", start: 1 }, { id: "game", updatedAt: 0 });
    const last = Array.from({ length: DEVICES }, () => [first]);
    const all = [[first]];
    for (const [device, kind, n] of steps) {
      const snapshot = last[device][n % last[device].length];
      const next = () => ({
        ...revise(snapshot, STEPS[kind](snapshot, n)),
        updatedAt: Math.max(n, snapshot.updatedAt + 1),
      });
      const incoming = kind === "receive" ? all[n % all.length] : [next()];
      last[device] = mergeGames([...last[device], ...incoming]);
      all.push(last[device]);
    }
    return { last, all };
  });

const merge = (a, b) => mergeGames([...a, ...b]);
const holds = (property) => fc.assert(fc.property(histories, property), SEEDED);

test("the result is the same in any order and grouping, and when repeated", () =>
  holds(({ last: [a, b, c], all }) => {
    const merged = merge(merge(a, b), c);
    const others = [
      merge(a, merge(b, c)),
      merge(merge(c, a), b),
      merge(merged, merged),
      all.reduceRight(merge),
    ];
    for (const other of others) expect(canonical(other)).toBe(canonical(merged));
  }));

test("a line that only one side has ever played stays playable", () =>
  holds(({ last: [a, b] }) => {
    const lines = merge(a, b).map(({ moves }) => moves);
    for (const [side, other] of [
      [a, b],
      [b, a],
    ]) {
      const own = side.filter((snapshot) => !other.some((rival) => covers(rival, snapshot)));
      for (const { moves } of own) expect(lines).toContain(moves);
    }
  }));

test("a move that the other side has never heard of is in some line", () =>
  holds(({ last: [a, b] }) => {
    const played = revise(a[0], { moves: [...movesOf(a[0]), "new"].join(".") });
    expect(merge(b, [played]).map(({ moves }) => moves)).toContain(played.moves);
  }));

test("the better win stands, help is never washed off, and there is one main game", () =>
  holds(({ last }) => {
    const [snapshots, merged] = [last.flat(), last.reduce(merge)];
    const [best] = snapshots.flatMap(({ win }) => win ?? []).sort(bestFirst);
    for (const { win, assisted } of merged) {
      expect(win && bestFirst(win, best)).toBe(best && 0);
      expect(assisted).toBe(snapshots.some((snapshot) => snapshot.assisted));
    }
    expect(merged.filter(({ id }) => id === "game")).toHaveLength(1);
  }));

test("one device alone never makes a variant, whatever it takes back", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS), "move"), fc.nat(20)));
  const property = fc.property(steps, (taken) => {
    const snapshots = [freshGame({ game: "any", start: 1 })];
    for (const [kind, n] of taken)
      snapshots.unshift(revise(snapshots[0], STEPS[kind](snapshots[0], n)));
    const { moves, cursor, leftAt } = snapshots[0];
    expect(mergeGames(snapshots).map((one) => [one.moves, one.cursor, one.leftAt])).toEqual([
      [moves, cursor, leftAt],
    ]);
  });
  fc.assert(property, SEEDED);
});

test("each setting takes its latest choice, in any order", () => {
  const choice = fc.record({ value: fc.constantFrom("a", "b", true), at: fc.nat(3) });
  const side = fc.dictionary(fc.constantFrom("felt", "sound"), choice, { noNullPrototype: true });
  const property = fc.property(side, side, side, (a, b, c) => {
    const merged = mergeSettings(mergeSettings(a, b), c);
    expect(mergeSettings(b, mergeSettings(c, a), merged)).toEqual(merged);
    expect(mergeSettings(b, mergeSettings(c, a))).toEqual(merged);
    for (const [name, { at }] of Object.entries(merged)) {
      expect(at).toBe(Math.max(...[a, b, c].map((one) => one[name]?.at ?? 0)));
    }
  });
  fc.assert(property, SEEDED);
});

test("of two records under one key the earlier stands, in any order", () => {
  const [early, late] = ['{"at":9}', '{"at":10}'];
  expect([mergeRecords(early, late), mergeRecords(late, early)]).toEqual([early, early]);
});
