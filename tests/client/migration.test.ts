// The browser's storage as each release really left it: see tests/data/README.md.
import { openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { Device, dataFile, scoring } from "./device.ts";

async function oldDatabase(device) {
  device.use();
  return openDB("docena", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { keyPath: "id" });
      fresh.createObjectStore("notes");
      fresh.createObjectStore("damaged", { autoIncrement: true });
      fresh.createObjectStore("outbox", { keyPath: "id" });
    },
  });
}

async function deviceWith({ stores, localStorage }) {
  const device = new Device();
  const old = await oldDatabase(device);
  for (const [name, entries] of Object.entries(stores)) {
    for (const [key, value] of entries)
      await old.put(name, value, name === "notes" ? key : undefined);
  }
  for (const [key, text] of Object.entries(localStorage)) device.localStorage.setItem(key, text);
  return [device, old];
}

// The journal may hold a later reading of the clock.
const byId = (games) =>
  Object.fromEntries(
    games.filter((one) => one.startedAt).map((one) => [one.id, { ...one, ms: 0 }]),
  );

describe.each([
  ["2aa8752", "medium"],
  ["de615ed", "easy"],
])("what %s stored", (release, grade) => {
  const data = dataFile(`browser-${release}.json`);
  const games = data.stores.games.map(([, game]) => game);
  const open = games.find(
    (one) => one.game === "bakers-dozen" && one.startedAt && !one.win && !one.leftAt,
  );

  test("opens whole, and is moved once", async () => {
    const [device, old] = await deviceWith(data);
    const tab = await device.open();
    const backup = await tab.backUp();
    expect(byId(backup.games)).toEqual(byId(games));
    expect(tab.saved.id).toBe(open.id);
    expect(tab.modules.settings.settings).toMatchObject({ felt: "wine", grade });
    for (const [key, text] of data.stores.notes) {
      if (key.startsWith("entry"))
        expect(backup.notes).toHaveProperty([`secret${key.slice(5)} ${text}`]);
      else if (String(text).startsWith("{")) expect(backup.notes[key]).toBe(text);
    }
    const { read } = await import("../../client/store/database.ts");
    const outbox = await read((all) => all.objectStore("outbox").getAll());
    expect(outbox.map(({ text }) => text)).toEqual(["Hola"]);
    expect(await Promise.all(Object.keys(data.stores).map((name) => old.count(name)))).toEqual([
      0, 0, 0, 0,
    ]);
  });

  test("opens whole from its backup", async () => {
    const tab = await new Device().open();
    await tab.restore(data.backup);
    expect(byId((await tab.backUp()).games)).toEqual(byId(data.backup.games));
    expect(tab.modules.settings.settings).toMatchObject({ felt: "wine", grade });
  });

  test("gets a score for a win in Klondike", async () => {
    const { start, moves, score } = scoring.high;
    const model = games.find(({ win }) => win);
    const line = { moves: moves.join("."), assisted: false };
    const played = { id: "old", game: "klondike", start, cursor: moves.length, par: undefined };
    const [device, old] = await deviceWith(data);
    await old.put("games", { ...model, ...played, ...line, win: { ...model.win, ...line } });
    const tab = await device.open({}, { game: "klondike" });
    expect(await tab.modules.scores.bestScore(await tab.games())).toBe(score);
  });

  test("takes in the moves of an old tab that is still open, and of its journal", async () => {
    const [device, old] = await deviceWith(data);
    const { played } = await device.open();
    const longer = (tab) => ({
      ...open,
      moves: [...tab.played, tab.otherMoves().at(-1)].join("."),
      cursor: tab.played.length + 1,
      updatedAt: tab.saved.updatedAt + 1,
    });
    await old.put("games", longer(await device.open()));
    const tab = await device.open();
    expect(tab.played).toHaveLength(played.length + 1);
    device.localStorage.setItem(
      `docena.pending game ${open.id} w`,
      JSON.stringify({ saved: longer(tab) }),
    );
    expect((await device.open()).played).toHaveLength(played.length + 2);
  });

  test("stays where it is if the new database refuses it", async () => {
    const [device, old] = await deviceWith(data);
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
      throw new DOMException("", "QuotaExceededError");
    });
    await device.open();
    full.mockRestore();
    expect(await old.count("games")).toBe(games.length);
    expect(byId((await (await device.open()).backUp()).games)).toEqual(byId(games));
  });
});

test("a newcomer gets no old database, and starts on easy", async () => {
  const tab = await new Device().open();
  expect((await indexedDB.databases()).map(({ name }) => name)).toEqual(["docena-saves"]);
  expect(tab.saved.grade).toBe("easy");
});
