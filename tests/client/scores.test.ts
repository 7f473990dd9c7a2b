// Klondike's best score follows the rule of the other records.
import { expect, test, vi } from "vitest";
import { Device, dataFile, ending, linkTo, scoring } from "./device.ts";

const { plain, high, low } = scoring;
const BACKUP = dataFile("backup-1.json");
const SLOW = 600_000;

const open = () => new Device().open(linkTo(plain), { game: "klondike" });

function won(id, { start, moves }, { game = "klondike", assisted = false, ms = 0 } = {}) {
  const line = { moves: moves.join("."), ms, assisted };
  const rest = { version: 1, held: [], revision: 1, writer: "", startedAt: 1, updatedAt: 1 };
  return { ...rest, ...line, id, game, start, cursor: moves.length, win: { ...line, at: 1 } };
}

test("the best score is that of a win without help, and of no variant", async () => {
  const { bestScore } = (await open()).modules.scores;
  const uncounted = [won("a", high, { assisted: true }), won("b 1", high)];
  expect([low.score, plain.score, high.score]).toEqual([10, 80, 85]);
  expect(await bestScore(uncounted)).toBeUndefined();
  expect(await bestScore([...uncounted, won("b", low), won("c", plain)])).toBe(plain.score);
  expect(await bestScore([won("d", ending, { game: "bakers-dozen" })])).toBeUndefined();
});

test("a long history is read to its end, a part at a time", async () => {
  const { bestScore } = (await open()).modules.scores;
  const found = vi.fn();
  void bestScore([...Array(1000).fill(won("a", low)), won("b", high)]).then(found);
  await new Promise(setImmediate);
  expect(found).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(100);
  expect(found).toHaveBeenCalledWith(high.score);
});

test("draw one and draw three each have their own", async () => {
  const tab = await open();
  await tab.restore({ ...BACKUP, games: [won("a", low), won("b", low, { game: "klondike-3" })] });
  const best = async (game) =>
    tab.modules.scores.bestScore(await tab.modules.games.playedGames(game));
  expect([await best("klondike"), await best("klondike-3")]).toEqual([10, 80]);
});

test.each([
  { moves: ["KD-F"] },
  { moves: ["nonsense"] },
  { moves: Array(100_000).fill("D") },
  { start: "no board" },
])("a damaged win has no score, and spoils no other (%#)", async (damage) => {
  const { bestScore } = (await open()).modules.scores;
  const damaged = won("a", { ...high, ...damage });
  expect([await bestScore([damaged]), await bestScore([damaged, won("b", low)])]).toEqual([
    undefined,
    10,
  ]);
});

test.each([
  ["Tu mejor puntuación", [won("a", plain)], {}],
  ["Tu mejor puntuación", [won("a", plain), won("b", high, { assisted: true })], {}],
  ["Récord de puntos y de jugadas", [won("a", low)], {}],
  ["Récord de puntos y de tiempo", [won("a", plain, { ms: SLOW })], {}],
  ["Récord de puntos, tiempo y jugadas", [won("a", low, { ms: SLOW })], {}],
  ["2 victorias seguidas sin ayuda", [won("a", high)], {}],
  ["2 victorias seguidas sin ayuda", [won("a", plain)], { showScore: false }],
  ["Tu primera victoria en este juego", [], {}],
  [undefined, [won("a", low)], {}, "note-help"],
])("a high score's news is %s (%#)", async (said, games, settings, command) => {
  const tab = await open();
  await tab.restore({ ...BACKUP, games, settings });
  if (command) await tab.run(command);
  await (await tab.play(high.moves)).dailies();
  const { newsOf, stepOf } = tab.modules.news;
  expect(newsOf(tab.saved, stepOf(tab.saved, await tab.games()))?.text).toBe(said);
});
