// Backups and second tabs, which share the one merge.
import { expect, test, vi } from "vitest";
import { Device, dataFile, deals, ending, linkTo, setTime, settle } from "./device.ts";

const EIGHT = deals[8];
const LONG_WIN = ["JH-F", "JH-2", "JH-F", ...ending.moves.filter((move) => move !== "JH-F")];
const BACKUP = dataFile("backup-1.json");

/** Five moves of deal 8 on A, and forty more on B. */
async function apart() {
  const a = await (await new Device().open(linkTo(EIGHT))).play(EIGHT.moves.slice(0, 5));
  const b = await new Device().open();
  await b.restore(await a.backUp());
  await b.play(EIGHT.moves.slice(5, 45));
  return [a, b];
}

test("a later copy with fewer moves takes none from the game that is further on", async () => {
  const [a, b] = await apart();
  await a.play([EIGHT.moves[5]]);
  expect((await b.restore(await a.backUp())).games).toEqual([]);
  expect(await b.lines()).toEqual([EIGHT.moves.slice(0, 45)]);
  await a.restore(await b.backUp());
  expect(a.played).toHaveLength(45);
});

test("a game that went two ways keeps both, each on its table, and counts once", async () => {
  let [a, b] = await apart();
  await a.play([a.otherMoves(EIGHT.moves[5])[0]]);
  const [short, backups] = [a.played, [await a.backUp(), await b.backUp()]];
  await a.restore(backups[1]);
  await b.restore(backups[0]);
  expect([a.played, b.played.length]).toEqual([short, 45]);
  expect(await a.games()).toEqual(await b.games());
  expect(await b.lines()).toEqual([EIGHT.moves.slice(0, 45), short]);
  expect((await a.device.open()).played).toEqual(short);
  b = await b.device.open();
  await b.play(EIGHT.moves.slice(45));
  expect(await b.figures()).toMatchObject({ played: 1, won: 1 });
});

test("giving up a game on one device does not lose it on another that has played on", async () => {
  const [a, b] = await apart();
  await a.run("new");
  await b.restore(await a.backUp());
  expect([b.played.length, (await b.figures()).played]).toEqual([45, 0]);
  await a.restore(await b.backUp());
  expect([a.played.length, (await a.figures()).played]).toEqual([45, 0]);
});

test("a game is not lost while one of its versions is still being played", async () => {
  const [a, b] = await apart();
  await a.play([a.otherMoves(EIGHT.moves[5])[0]]);
  await a.restore(await (await b.run("new")).backUp());
  expect([a.played.length, (await a.figures()).played]).toEqual([6, 0]);
  expect((await a.modules.lastPlayed.gamesToResume()).map(({ id }) => id)).toEqual([a.saved.id]);
  expect((await (await a.run("new")).figures()).played).toBe(1);
});

test("of two wins of one game the better stands on both devices", async () => {
  const a = await (await new Device().open(linkTo(ending))).play(["JH-F"]);
  const b = await new Device().open();
  await b.restore(await a.backUp());
  await a.play(LONG_WIN.slice(1));
  await b.play(LONG_WIN.slice(3));
  const backups = [await a.backUp(), await b.backUp()];
  for (const [tab, backup] of [
    [a, backups[1]],
    [b, backups[0]],
  ]) {
    await tab.restore(backup);
    expect(await tab.figures()).toMatchObject({ played: 1, fewestMoves: ending.moves.length });
  }
});

test("an old backup brings back neither an undone line nor a game given up", async () => {
  const tab = await (await new Device().open(linkTo(EIGHT))).play(EIGHT.moves.slice(0, 5));
  const old = await tab.backUp();
  await tab.run("restart");
  await tab.play([tab.otherMoves(EIGHT.moves[0])[0]]);
  await tab.run("new");
  const before = await tab.games();
  expect((await tab.restore(old)).games).toEqual([]);
  expect(await tab.games()).toEqual(before);
});

test("a game that the backup has won leaves the table", async () => {
  const home = await (await new Device().open(linkTo(ending))).play(ending.moves.slice(0, 1));
  const away = await new Device().open();
  await away.restore(await home.backUp());
  await away.play(ending.moves.slice(1));
  await home.restore(await away.backUp());
  expect([home.played, home.saved.grade]).toEqual([[], "easy"]);
  expect(await home.figures()).toMatchObject({ played: 1, won: 1 });
});

test("a restore reaches the other tabs, and a second one, in UTF-16, changes nothing", async () => {
  const [a, b] = await apart();
  const [backup, other] = [await b.backUp(), await a.device.newTab()];
  expect((await a.restore(backup)).games.filter((one) => one.startedAt)).toHaveLength(1);
  expect(other.played).toHaveLength(45);
  const again = Buffer.from(`\ufeff${JSON.stringify(backup)}`, "utf16le");
  expect(await a.restore(again)).toEqual({ games: [], records: [] });
});

test("each setting takes its latest choice, but an offer to install stays with its device", async () => {
  const [a, b] = [await new Device().open(), await new Device().open()];
  const choose = (tab, moment, choices) => {
    setTime(moment);
    tab.device.use();
    tab.modules.settings.changeSettings(choices);
  };
  choose(a, "2026-03-11", { felt: "wine", speed: "fast" });
  choose(b, "2026-03-12", { felt: "night", back: "honey", offeredInstall: true });
  choose(a, "2026-03-13", { back: "indigo" });
  await a.restore(await b.backUp());
  await b.restore(await a.backUp());
  const latest = { felt: "night", speed: "fast", back: "indigo", grade: "easy" };
  expect(a.modules.settings.settings).toMatchObject({ ...latest, offeredInstall: false });
  expect(b.modules.settings.settings).toMatchObject(latest);
});

test.each([
  [{}, "medium"],
  [{ grade: "hard" }, "hard"],
  [{ startsEasy: true }, "easy"],
])("an old backup with the settings %o brings the level %s", async (settings, grade) => {
  const tab = await new Device().open();
  await tab.restore({ ...BACKUP, settings });
  expect((await tab.run("new")).saved.grade).toBe(grade);
});

test.each([
  ["\x89PNG", "wrong-file"],
  ["[1, 2]", "wrong-file"],
  [JSON.stringify(BACKUP).slice(0, -40), "damaged"],
  [{ ...BACKUP, notes: { a: 1 } }, "damaged"],
  [{ ...BACKUP, version: 2 }, "newer"],
  [{ ...BACKUP, games: [{ ...BACKUP.games[0], version: 2 }] }, "newer"],
  [{ ...BACKUP, games: [{ ...BACKUP.games[0], game: "yukon" }] }, "newer"],
  [
    { ...BACKUP, games: [BACKUP.games[0], { ...BACKUP.games[1], moves: "KH-F", cursor: 1 }] },
    "bad-game",
  ],
  [{ ...BACKUP, games: [null] }, "bad-game"],
])("bad backup %# is refused whole as %$", async (content, code) => {
  const tab = await new Device().open();
  expect((await tab.restore(content)).code).toBe(code);
  expect((await tab.backUp()).games).toHaveLength(1);
});

test("two tabs follow each other, through undo too", async () => {
  const one = await (await new Device().open(linkTo(EIGHT))).play(EIGHT.moves.slice(0, 1));
  const two = await (await one.device.newTab()).play(EIGHT.moves.slice(1, 3));
  expect(one.played).toHaveLength(3);
  await one.run("undo");
  await one.play([one.otherMoves(EIGHT.moves[2])[0]]);
  expect([two.played]).toEqual(await one.lines());
});

test("two tabs that clash each keep their line, also after a reload", async () => {
  const one = await (await new Device().open(linkTo(EIGHT))).play(EIGHT.moves.slice(0, 1));
  const two = await one.device.newTab();
  one.device.isDeaf = true;
  await one.play(EIGHT.moves.slice(1, 3));
  await two.play([two.otherMoves(EIGHT.moves[1])[0]]);
  await two.play([two.otherMoves()[0]]);
  await settle();
  expect((await one.lines()).sort()).toEqual([one.played, two.played].sort());
  expect((await two.reload()).played).toEqual(two.played);
});

test("time counted in one tab is not lost by a move in another", async () => {
  const one = await (await new Device().open(linkTo(EIGHT))).play(EIGHT.moves.slice(0, 1));
  const two = await (await one.device.newTab()).run("pause");
  vi.advanceTimersByTime(60_000);
  await settle();
  expect(two.saved.ms).toBeGreaterThanOrEqual(55_000);
});
