// Devices keep one history through a real server.
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { canonical, covers, mainId } from "../../client/store/merge.ts";
import { deals, ending, linkTo, settle } from "./device.ts";
import { Connected, link, Site, sync } from "./site.ts";

const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** All that should follow the player. */
async function progressOf(tab) {
  const { games, notes, settings } = await tab.backUp();
  return { games: games.filter(({ startedAt }) => startedAt).sort(byId), notes, settings };
}

async function synced(device, query) {
  const tab = await device.visit(query);
  expect(await sync(tab)).toBeUndefined();
  return tab;
}

async function pair() {
  const site = await Site.open();
  const [phone, tablet] = [new Connected(site), new Connected(site)];
  expect(await link(phone, tablet)).toBe(true);
  return { site, phone, tablet };
}

const win = async (device) =>
  (await device.visit(linkTo(ending, { afresh: "" }))).play(ending.moves);

test.each([1, 2, 3])("three devices end the same, whatever happens: seed %i", async (seed) => {
  const draws = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1000 });
  const pick = (among) => among[draws.pop() % among.length];
  const site = await Site.open();
  const devices = [0, 1, 2].map(() => new Connected(site));
  // Whatever a device has been told is saved, or still has at the end.
  const promised = [];
  const happened = new Set();

  const trySync = async (tab) => {
    const isSaved = !(await sync(tab)) && tab.modules.sync.status.link === "linked";
    if (isSaved) promised.push(await progressOf(tab));
    return isSaved;
  };
  const playOn = async (device) => {
    const tab = await device.visit({ deal: pick([1, 8]) });
    if (pick([true, false, false])) await tab.run("undo");
    for (let count = pick([1, 2, 3]); count && tab.otherMoves().length; count--) {
      await tab.play([pick(tab.otherMoves())]);
    }
    return tab;
  };
  const steps = {
    play: async (device) => trySync(await playOn(device)),
    playUnsent: playOn,
    win: async (device) => trySync(await win(device)),
    giveUp: async (device) => trySync(await (await playOn(device)).run("new")),
    note: async (device) => {
      const tab = await device.visit();
      await tab.modules.records.addRecord(`puzzle ${pick([1, 2, 3, 4])}`, { at: Date.now() });
      tab.modules.settings.changeSettings({ [pick(["felt", "back"])]: pick(["a", "b", "c"]) });
      await trySync(tab);
    },
    sayYes: async (device) => (await device.visit()).modules.sync.keepCopy(),
    join: (device) => link(device, pick(devices)),
    switchNetwork: (device) => {
      device.isOffline = !device.isOffline && pick([true, false]);
    },
    loseStorage: (device) => device.loseStorage(),
    loseAnswer: async (device) => {
      const tab = await win(device);
      device.interrupt = () => undefined;
      await trySync(tab);
    },
  };
  const killServer = async (device) => {
    device.isOffline = false;
    await steps.sayYes(device);
    const tab = await win(device);
    device.interrupt = () => site.kill();
    expect(await sync(tab)).toBe("unavailable");
    await steps.play(pick(devices));
    await site.start();
  };

  const takeSteps = async (count, names) => {
    for (let step = 0; step < count; step++) {
      vi.setSystemTime(Date.now() + pick([-5000, 1000, 60_000]));
      const name = pick(names);
      happened.add(name);
      await steps[name](pick(devices));
      await settle();
    }
    for (const device of devices) Object.assign(device, { isOffline: false, interrupt: undefined });
  };

  await takeSteps(45, Object.keys(steps));
  for (const guest of devices.slice(1)) expect(await link(devices[0], guest)).toBe(true);
  for (const device of devices) await synced(device);
  await killServer(pick(devices));
  // Joining and losing the storage both read the whole copy again, which would hide a missed change.
  await takeSteps(
    30,
    Object.keys(steps).filter((name) => !["join", "loseStorage"].includes(name)),
  );

  for (const device of devices) promised.push(await progressOf(await device.visit()));
  for (const device of [...devices, ...devices]) await synced(device);
  const ends = [];
  for (const device of [...devices, devices[0]]) {
    if (ends.length === devices.length) device.loseStorage();
    const tab = await synced(device);
    ends.push({ ...(await progressOf(tab)), figures: await tab.figures() });
  }

  expect(happened.size).toBe(Object.keys(steps).length);
  expect(ends.map(canonical)).toEqual(ends.map(() => canonical(ends[0])));
  const [{ games, notes, figures }] = ends;
  const owed = promised.flatMap((progress) => progress.games);
  const isKept = (one) =>
    games.some((kept) => mainId(kept.id) === mainId(one.id) && covers(kept, one));
  expect(owed.filter((one) => !isKept(one))).toEqual([]);
  expect(Object.keys(notes)).toEqual(
    expect.arrayContaining(promised.flatMap((one) => Object.keys(one.notes))),
  );
  const wins = new Set(games.filter((one) => one.win).map(({ id }) => mainId(id)));
  expect(wins.size).toBeGreaterThan(3);
  expect(figures.won).toBe(wins.size);
});

test("the tablet opens the phone's game, with its clock and its undo, and still unaided", async () => {
  const { phone, tablet } = await pair();
  await sync(await (await tablet.visit({ deal: 8 })).play(deals[8].moves.slice(0, 2)));
  vi.setSystemTime(Date.now() + 3_600_000);
  const playing = await (await phone.visit({ deal: 1 })).play(deals[1].moves.slice(0, 4));
  vi.advanceTimersByTime(60_000);
  await sync(await playing.run("undo"));

  const tab = await synced(tablet);
  expect(tab.saved).toMatchObject({ id: playing.saved.id, cursor: 3, assisted: false });
  const { ms } = tab.saved;
  expect(ms).toBeGreaterThanOrEqual(60_000);
  // Nobody may be at the tablet yet.
  vi.advanceTimersByTime(600_000);
  expect(tab.saved.ms).toBe(ms);
  expect((await tab.run("redo")).played).toEqual(deals[1].moves.slice(0, 4));

  // Given up on the phone, it leaves the tablet's table too.
  await sync(tab);
  await sync(await (await synced(phone)).run("new"));
  expect((await synced(tablet)).saved.start).toBe(8);
});

test("a game that is being played stays on the table", async () => {
  const { phone, tablet } = await pair();
  vi.setSystemTime(Date.now() + 10_000);
  await sync(await (await phone.visit({ deal: 1 })).play(deals[1].moves.slice(0, 4)));
  vi.setSystemTime(Date.now() - 10_000);
  const tab = await tablet.visit({ deal: 8 });
  tab.modules.following.startFollowing();
  tab.modules.following.expectOtherGame();
  await sync(await tab.play(deals[8].moves.slice(0, 2)));
  expect([tab.saved.start, (await tab.games()).length]).toEqual([8, 2]);
});

test("a stray move on the tablet does not keep it from the phone's game", async () => {
  const { phone, tablet } = await pair();
  const { moves } = deals[1];
  await sync(await (await phone.visit({ deal: 1 })).play(moves.slice(0, 2)));
  const stray = await synced(tablet);
  await sync(await stray.play(stray.otherMoves(moves[2]).slice(0, 1)));
  await sync(await (await phone.visit()).play(moves.slice(2, 9)));
  expect((await synced(tablet)).played).toEqual(moves.slice(0, 9));
});

test("a long history goes up and comes back, and then a move costs what it did", async () => {
  const { phone, tablet } = await pair();
  const costOfMove = async () => {
    const tab = await synced(phone, { deal: 1, afresh: "" });
    phone.traffic = [];
    await sync(await tab.play(deals[1].moves.slice(0, 1)));
    return phone.traffic;
  };
  const tab = await win(phone);
  const [short] = await costOfMove();
  const games = Array.from({ length: 450 }, (_, at) => ({ ...tab.saved, id: `old-${at}` }));
  // No request can hold this one, and it must not hold up the others.
  games.push({ ...tab.saved, id: "a-huge-one", writer: "x".repeat(130_000) });
  await (await phone.visit()).modules.backup.restoreBackup({ games, notes: {}, settings: {} });
  const [long, ...others] = await costOfMove();
  expect([Math.abs(long - short) < 10, others]).toEqual([true, []]);
  expect((await (await synced(tablet)).figures()).won).toBe(451);
});

test("after the owner restores a backup, the devices make up for what it lacks", async () => {
  const { site, phone, tablet } = await pair();
  await sync(await win(phone));
  expect(site.command("backup")).toBe(0);
  await sync(await win(phone));
  expect(site.command("restore", "--replace")).toBe(0);
  await sync(await win(tablet));
  await sync(await win(tablet));
  for (const device of [phone, tablet])
    expect((await (await synced(device)).figures()).won).toBe(4);
});

test("an erased copy is not made again, and each device keeps its games", async () => {
  const { phone, tablet } = await pair();
  await sync(await win(phone));
  await (await synced(tablet)).modules.sync.unlink();
  for (const device of [phone, tablet]) {
    const tab = await win(device);
    await sync(tab);
    expect((await tab.modules.devices.listDevices()).body).toEqual({ devices: [] });
    expect([tab.modules.sync.status.link, (await tab.figures()).won]).toEqual(["none", 2]);
    // Only the device that did not erase it is asked again.
    expect(tab.modules.settings.settings.refusedCopy).toBe(device === tablet);
  }
});

test("a leaderboard's secret follows too, so that the tablet enters no second result", async () => {
  const { phone, tablet } = await pair();
  const tab = await synced(phone);
  await tab.modules.records.addFirstRecord("secret ", "secret 1", { secret: "1" });
  await sync(tab);
  expect(Object.keys((await progressOf(await synced(tablet))).notes)).toEqual(["secret 1"]);
});

test("a yes without a connection is kept until there is one", async () => {
  const phone = new Connected(await Site.open());
  phone.isOffline = true;
  await (await win(phone)).modules.sync.keepCopy();
  phone.isOffline = false;
  await synced(phone);
  phone.loseStorage();
  expect((await (await synced(phone)).figures()).won).toBe(1);
});
