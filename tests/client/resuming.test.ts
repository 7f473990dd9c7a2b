// Which game is on the table after each way of leaving and coming back.
import { describe, expect, test, vi } from "vitest";
import { Device, dailies, deals, ending, linkTo, settle } from "./device.ts";

const TODAY = dailies["2026-03-10"];
const WAYS_IN = {
  number: [deals[1], (tab) => tab.run("open", { start: 1 })],
  link: [deals[1], (tab) => tab.device.open({ deal: 1 })],
  daily: [TODAY, (tab) => tab.run("open", { start: TODAY.start, daily: "2026-03-10" })],
};

/** Plays a move of the game that the page deals. */
async function begin(device = new Device(), game = "bakers-dozen") {
  const tab = await device.open({}, { game });
  return tab.play(tab.otherMoves().slice(0, 1));
}
const idOnOpening = async ({ device }, query) => (await device.open(query)).saved.id;

test.each(Object.keys(WAYS_IN))(
  "the game last played is reopened, if it came by %s",
  async (way) => {
    const [{ moves }, comeIn] = WAYS_IN[way];
    const own = await begin();
    const { id } = own.saved;
    const other = await (await comeIn(own)).play(moves.slice(0, 2));
    const tab = await other.device.open();
    expect(tab.played).toEqual(moves.slice(0, 2));
    await tab.run("resume", id);
    expect([await idOnOpening(tab), (await tab.figures()).played]).toEqual([id, 0]);
  },
);

test("resuming by a link from the history sticks", async () => {
  const own = await begin();
  await (await own.device.open({ deal: 1 })).play(deals[1].moves.slice(0, 1));
  expect([await idOnOpening(own, { saved: own.saved.id }), await idOnOpening(own)]).toEqual([
    own.saved.id,
    own.saved.id,
  ]);
});

test("the kind last played comes first, and a deal that was only looked at is not among them", async () => {
  const { device } = await begin();
  await begin(device, "klondike");
  const games = await (await device.open({ deal: 1 })).modules.lastPlayed.gamesToResume();
  expect(games.map(({ game }) => game)).toEqual(["klondike", "bakers-dozen"]);
});

test("a finished game is never reopened", async () => {
  const own = await begin();
  const tab = await (await own.device.open({ deal: 1 })).play(deals[1].moves);
  expect(tab.director.scene.victory.waiting).toBe(own.saved.id);
  expect((await tab.reload()).saved.id).toBe(own.saved.id);
  expect((await tab.device.open({ deal: 1 })).played).toEqual([]);
});

test("a deal that was left unplayed is reopened, and those passed over are not kept", async () => {
  const tab = await new Device().open();
  await (await tab.run("new")).run("new");
  expect((await tab.backUp()).games.map(({ id }) => id)).toEqual([tab.saved.id]);
  await tab.device.open({ deal: 1 });
  expect(await idOnOpening(tab)).toBe(tab.saved.id);
});

test.each(Object.keys(WAYS_IN))(
  "a new deal after a %s leaves the own game one tap away",
  async (way) => {
    const own = await begin();
    const { id } = own.saved;
    const tab = await (await WAYS_IN[way][1](own)).run("new");
    expect(tab.notice).toContain("Tu otra partida sigue guardada");
    expect((await tab.device.newTab()).saved.id).toBe(id);
    expect((await tab.run("undo")).saved.start).toBe(WAYS_IN[way][0].start);
  },
);

describe("a slip on New", () => {
  const slip = async (count) => {
    const tab = await (await (await begin()).device.open(linkTo(ending))).play(
      ending.moves.slice(0, 2),
    );
    for (let done = 0; done < count; done++) await tab.run("new");
    return tab;
  };

  test("leaves no unplayed deal to be offered as the game that waits", async () => {
    const tab = await (await (await begin()).run("new")).device.open(linkTo(ending));
    expect((await tab.play(ending.moves)).director.scene.victory.waiting).toBeUndefined();
  });

  test("says that the game was given up, though another waits", async () => {
    expect((await slip(1)).notice).toMatch(/Dejaste tu partida.*Volver atrás/s);
  });

  test.each([
    [1, "reload"],
    [2, "reload"],
    [1, "restart"],
    [2, "restart"],
  ])("made %i times is taken back after a %s", async (count, way) => {
    const slipped = await slip(count);
    expect((await slipped.figures()).played).toBe(1);
    const tab = await (await (way === "reload" ? slipped.reload() : slipped.device.open())).run(
      "undo",
    );
    expect([tab.played, (await tab.figures()).played]).toEqual([ending.moves.slice(0, 2), 0]);
    expect((await tab.device.open()).played).toHaveLength(2);
    expect((await tab.backUp()).games).toHaveLength(2);
  });
});

test("a restart is taken back after a reload, until the next move", async () => {
  const moves = ending.moves.slice(0, 2);
  const tab = await (
    await (await (await new Device().open(linkTo(ending))).play(moves)).run("restart")
  ).reload();
  expect((await tab.run("undo")).played).toEqual(moves);
  await (await tab.run("restart")).play(["JD-1"]);
  expect((await (await tab.run("undo")).run("undo")).played).toEqual([]);
});

describe("when storage fails", () => {
  const fail = () => {
    throw new DOMException("", "UnknownError");
  };

  test("a write that never reached the database is recovered", async () => {
    const tab = await new Device().open({ deal: 1 });
    const broken = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(fail);
    await tab.play(deals[1].moves.slice(0, 3));
    broken.mockRestore();
    expect((await tab.device.open()).played).toHaveLength(3);
    expect(Object.keys(localStorage).filter((key) => key.includes("unsaved"))).toEqual([]);
  });

  test("a read that the page's leaving cut short is made again when it comes back", async () => {
    const tab = await begin();
    const { ifStored } = await import("../../client/store/database.ts");
    let tries = 0;
    const reading = ifStored((all) => {
      const counting = all.objectStore("games").count();
      if (!tries++) dispatchEvent(new Event("pagehide"));
      return counting;
    });
    await settle();
    expect(tries).toBe(1);
    dispatchEvent(new Event("pageshow"));
    expect(await reading).toBe((await tab.lines()).length);
  });

  test("no game is reset meanwhile, and all are stored when it comes back", async () => {
    const device = new Device();
    const broken = vi.spyOn(device.indexedDB, "open").mockImplementation(fail);
    const tab = await begin(device);
    const { id } = tab.saved;
    await (await tab.run("open", { start: 1 })).play(deals[1].moves.slice(0, 2));
    expect((await tab.run("resume", id)).saved.id).toBe(id);
    expect((await tab.run("open", { start: 1 })).played).toHaveLength(2);
    broken.mockRestore();
    await tab.play([deals[1].moves[2]]);
    device.localStorage.clear();
    expect((await (await device.open()).lines()).map(({ length }) => length).sort()).toEqual([
      1, 3,
    ]);
  });

  test.each([{ moves: "KH-F.7" }, { cursor: 99 }, { start: null }])(
    "a save with %o is set aside",
    async (damage) => {
      const tab = await begin();
      const { inTransaction } = await import("../../client/store/database.ts");
      await inTransaction((all) =>
        all.objectStore("games").put({ ...tab.saved, ...damage, unfinished: 1 }),
      );
      await settle();
      const later = await tab.device.open();
      expect(later.started.warning).toContain("dañada");
      expect((await later.backUp()).damaged).toMatchObject([damage]);
    },
  );
});
