// When the statistics may say that a player has improved, and what to practise.
import { expect, test } from "vitest";
import { improvementIn, toPractise } from "../../client/features/statistics/improvement.ts";

const KINDS = ["last-host", "burying", "early-home", "emptying"];
const PLAYERS = 1000;

function seeded(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

/** Games at one skill. The moves over par have a long tail, as real ones do. */
function play(random, length, { share = 0.5, overPar = 15, grade = "easy", kinds = KINDS } = {}) {
  return Array.from({ length }, (_, at) =>
    random() < share
      ? { at, grade, isWon: true, overPar: -overPar * Math.log(1 - random()), mistakes: [] }
      : { at, grade, isWon: false, mistakes: [kinds[Math.floor(random() * kinds.length)]] },
  );
}

/** The share of players of whom `holds` is true. */
function shareOf(holds) {
  const random = seeded(1);
  return Array.from({ length: PLAYERS }, () => holds(random)).filter(Boolean).length / PLAYERS;
}

function isPraised(games) {
  const { wins, overPar, kinds } = improvementIn(games, KINDS);
  return Boolean(wins ?? overPar ?? kinds[0]);
}

test.each([20, 40, 100, 400])("luck alone is seldom praised in %i games", (length) => {
  for (const share of [0.15, 0.5, 0.85]) {
    expect(shareOf((random) => isPraised(play(random, length, { share })))).toBeLessThan(0.025);
  }
});

test("too few games say nothing, however they went", () => {
  const games = [...play(seeded(1), 10, { share: 0 }), ...play(seeded(1), 10, { share: 1 })];
  expect([isPraised(games.slice(1)), improvementIn(games.slice(1), KINDS).missing]).toEqual([
    false,
    1,
  ]);
  expect(improvementIn(games, KINDS).wins).toEqual({ before: 0, after: 1, count: 10 });
});

test.each([
  ["wins", { share: 0.3 }, { share: 0.6 }],
  ["overPar", { overPar: 25 }, { overPar: 10 }],
])("a real gain in %s is found, and a loss is never praised", (measure, worse, better) => {
  const finds = (first, second) => (random) =>
    improvementIn([...play(random, 100, first), ...play(random, 100, second)], KINDS)[measure];
  expect(shareOf(finds(worse, better))).toBeGreaterThan(0.9);
  expect(shareOf(finds(better, worse))).toBe(0);
});

test("a kind that is no longer made is named, unless its games were never searched", () => {
  const random = seeded(2);
  const early = play(random, 50, { kinds: ["burying"] });
  const late = play(random, 50, { kinds: ["emptying"] });
  const named = (games) => improvementIn(games, KINDS).kinds.map(({ kind }) => kind);
  expect(named([...early, ...late])).toEqual(["burying"]);
  expect(named([...early, ...late.map((game) => ({ ...game, mistakes: undefined }))])).toEqual([]);
});

test("moving to easier deals is no improvement", () => {
  const moves = (random) => [
    ...play(random, 60, { share: 0.2, grade: "hard" }),
    ...play(random, 60, { share: 0.8 }),
  ];
  expect(shareOf((random) => isPraised(moves(random)))).toBeLessThan(0.025);
});

test("a change too small to notice is not praised, even in 20,000 games", () => {
  const random = seeded(3);
  const games = [...play(random, 10_000), ...play(random, 10_000, { share: 0.53 })];
  expect(isPraised(games)).toBe(false);
});

test("a kind is advised only when it stands out", () => {
  const advice = (random, length, kinds) => {
    const made = play(random, length, { share: 0, kinds }).flatMap(({ mistakes }) => mistakes);
    return toPractise(made, KINDS)?.kind;
  };
  for (const length of [5, 10, 20, 50, 200]) {
    expect(shareOf((random) => advice(random, length, KINDS))).toBeLessThan(0.025);
  }
  const mostly = [...KINDS, "burying", "burying", "burying"];
  expect(shareOf((random) => advice(random, 50, mostly) === "burying")).toBeGreaterThan(0.9);
  expect(toPractise(Array(4).fill("burying"), KINDS)).toBeUndefined();
});
