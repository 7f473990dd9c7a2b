// The daily deal's streak, and what a win says of records.
import { describe, expect, test } from "vitest";
import { Device, dailies, dataFile, ending, linkTo, setTime } from "./device.ts";

const [YESTERDAY, DAY, TOMORROW, LATER] = ["09", "10", "11", "12"].map((day) => `2026-03-${day}`);
const [MADRID, MEXICO] = ["Europe/Madrid", "America/Mexico_City"];
const streakOf = async (tab) => (await tab.dailies()).streak();
const winOn = async (device, daily) => (await device.open({ daily })).play(dailies[daily].moves);

describe("the streak", () => {
  const { start, moves } = dailies[DAY];
  const WAYS = {
    number: async (device) => (await device.open()).run("open", { start }),
    link: (device) => device.open({ deal: start }),
    board: async (device) => {
      const { opening } = (await new Device().open({ deal: start })).director.shown;
      return device.open({ board: opening.board });
    },
    retry: async (device) => {
      const tab = await (await device.open({ daily: "" })).play(moves.slice(0, 4));
      return (await tab.run("new")).retry({ start, moves: moves.slice(0, 4) });
    },
  };

  test.each(Object.keys(WAYS))("counts a day's deal that came by %s", async (way) => {
    const tab = await WAYS[way](new Device());
    expect(await streakOf(await tab.play(moves.slice(tab.played.length)))).toBe(1);
  });

  test("ignores the deal of a day to come, until that day", async () => {
    const device = new Device();
    await (await device.open(linkTo(dailies[LATER]))).play(dailies[LATER].moves);
    setTime(`${LATER}T12:00Z`);
    expect((await (await device.open()).dailies()).stateOf(LATER)).toBe("waiting");
    expect(await streakOf(await winOn(device, LATER))).toBe(1);
  });

  test("survives a move to another time zone", async () => {
    const device = new Device();
    // Ten at night in Mexico City is the next morning in Madrid.
    setTime(`${DAY}T04:00Z`, MEXICO);
    await winOn(device, YESTERDAY);
    setTime(`${TOMORROW}T04:00Z`, MEXICO);
    await winOn(device, DAY);
    setTime(`${TOMORROW}T04:00Z`, MADRID);
    expect(await streakOf(await device.open())).toBe(2);
  });

  test("counts a link from where it is already tomorrow", async () => {
    const device = new Device();
    setTime(`${DAY}T23:30Z`, MEXICO);
    await winOn(device, TOMORROW);
    expect(await streakOf(await winOn(device, DAY))).toBe(2);
  });

  test("ticks a deal begun after its day, which makes no streak", async () => {
    const days = await (await winOn(new Device(), YESTERDAY)).dailies();
    expect([days.stateOf(YESTERDAY), days.streak()]).toEqual(["won", 0]);
  });

  test("lasts through the next day, and a missed day ends it", async () => {
    const tab = await winOn(new Device(), DAY);
    for (const [day, streak] of [
      [TOMORROW, 1],
      [LATER, 0],
    ]) {
      setTime(`${day}T12:00Z`);
      expect(await streakOf(tab)).toBe(streak);
    }
  });

  test("shows an unaided win before a later one with help", async () => {
    const tab = await (await winOn(new Device(), DAY)).run("restart");
    await (await tab.run("note-help")).play(moves);
    expect((await tab.dailies()).winsOn(DAY).map(({ assisted }) => assisted)).toEqual([
      false,
      true,
    ]);
  });

  test.each([
    // The nights after each city's clocks changed, or would have.
    [MADRID, "2027-03-28T22:00Z", "2027-03-28", "2027-03-29"],
    [MADRID, "2027-10-31T23:00Z", "2027-10-31", "2027-11-01"],
    [MEXICO, "2027-04-05T06:00Z", "2027-04-04", "2027-04-05"],
  ])("turns over in %s at %s", async (zone, midnight, before, after) => {
    for (const [ms, day] of [
      [-60_000, before],
      [60_000, after],
    ]) {
      setTime(Date.parse(midnight) + ms, zone);
      expect((await new Device().open({ daily: "" })).saved.daily).toBe(day);
    }
  });
});

describe("a win's news", () => {
  const BACKUP = dataFile("backup-1.json");
  const LONG = ["JH-F", "JH-2", "JH-F", ...ending.moves.filter((move) => move !== "JH-F")];
  const SLOW = 600_000;

  function won(id, { moves = ending.moves, ms = 0, assisted = false, at = 1000 } = {}) {
    const win = { at, moves: moves.join("."), ms, assisted };
    const game = {
      version: 1,
      id,
      game: "bakers-dozen",
      start: ending.start,
      held: [],
      revision: 1,
      writer: "",
    };
    return {
      ...game,
      ...win,
      assisted: false,
      cursor: moves.length,
      startedAt: at,
      updatedAt: at,
      win,
    };
  }
  const lost = (id, at) => ({ ...won(id, { at }), win: undefined, leftAt: at });

  async function newsAfter(tab, moves) {
    await (await tab.play(moves)).dailies();
    const { news } = tab.modules;
    return news.newsOf(tab.saved, news.stepOf(tab.saved, await tab.games()))?.text;
  }

  test.each([
    ["Tu primera victoria en este juego", [], {}],
    ["Tu primera victoria sin ayuda", [won("a", { assisted: true })], {}],
    ["Tu victoria con menos jugadas", [won("a", { moves: LONG })], {}],
    ["Tu mejor tiempo", [won("a", { ms: SLOW })], {}],
    ["Récord de tiempo y de jugadas", [won("a", { moves: LONG, ms: SLOW })], {}],
    ["2 victorias seguidas sin ayuda", [won("a", { ms: SLOW })], { showClock: false }],
    [undefined, [won("a"), lost("b", 2000)], {}],
    ["2 victorias seguidas: tu récord", [won("a"), lost("b", 2000), won("c", { at: 3000 })], {}],
  ])("is %s when the statistics bear it out", async (said, games, settings) => {
    const tab = await new Device().open(linkTo(ending));
    await tab.restore({ ...BACKUP, games, settings });
    expect(await newsAfter(tab, ending.moves)).toBe(said);
  });

  test("is nothing for a win with help, which sets no record and makes no run", async () => {
    const tab = await new Device().open(linkTo(ending));
    await tab.restore({
      ...BACKUP,
      games: ["a", "b"].map((id) => won(id, { moves: LONG, ms: SLOW })),
    });
    expect(await newsAfter(await tab.run("note-help"), ending.moves)).toBeUndefined();
  });

  test("names the streak only for the win that lengthens it", async () => {
    const device = new Device();
    setTime(`${YESTERDAY}T12:00Z`);
    await winOn(device, YESTERDAY);
    setTime(`${DAY}T12:00Z`);
    const tab = await (await device.open({ daily: "" })).run("note-help");
    expect(await newsAfter(tab, dailies[DAY].moves)).toBe("Racha de 2 días");
    expect(await newsAfter(await tab.run("restart"), dailies[DAY].moves)).toBeUndefined();
  });

  test("does not say to wait for tomorrow after a late win of yesterday's deal", async () => {
    const tab = await (await new Device().open({ daily: "" })).play(dailies[DAY].moves.slice(0, 3));
    setTime(`${TOMORROW}T12:00Z`);
    expect(await newsAfter(await tab.reload(), dailies[DAY].moves.slice(3))).toBe("Racha de 1 día");
  });
});
