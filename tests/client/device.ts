// A browser profile and its tabs, which run the page's own modules on fake storage and a fake clock.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";

export const { pages, boardWords, sentences, ending, scoring, deals, dailies } = JSON.parse(
  readFileSync("build/examples.json", "utf8"),
);
export const dataFile = (name) => JSON.parse(readFileSync(`tests/data/${name}`, "utf8"));
const rules = await WebAssembly.compile(readFileSync("src/docena/built/rules.wasm"));

export function setTime(moment, zone = process.env.TZ) {
  process.env.TZ = zone;
  vi.setSystemTime(new Date(moment));
}

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ["Date", "performance", "setTimeout", "setInterval", "clearTimeout"],
  });
  setTime("2026-03-10T12:00Z", "Europe/Madrid");
});
afterEach(() => vi.useRealTimers());

/** Lets the fake database, which works in immediates, finish what it was asked. */
export async function settle() {
  for (let turn = 0; turn < 150; turn++) await new Promise(setImmediate);
  vi.advanceTimersByTime(200);
}

const MODULES = {
  config: () => import("../../client/site/config.ts"),
  director: () => import("../../client/director/director.ts"),
  notice: () => import("../../client/director/notice.ts"),
  engine: () => import("../../client/engine/engine.ts"),
  loaded: () => import("../../client/engine/loaded.ts"),
  line: () => import("../../client/engine/line.ts"),
  backup: () => import("../../client/features/backup/backup.ts"),
  dailies: () => import("../../client/features/daily/dailies.ts"),
  following: () => import("../../client/features/play/following.ts"),
  lastPlayed: () => import("../../client/features/play/last-played.ts"),
  play: () => import("../../client/features/play/play.ts"),
  playing: () => import("../../client/features/play/playing.ts"),
  startUp: () => import("../../client/features/play/start-up.ts"),
  switcher: () => import("../../client/features/play/switcher.ts"),
  scores: () => import("../../client/features/statistics/scores.ts"),
  statistics: () => import("../../client/features/statistics/statistics.ts"),
  devices: () => import("../../client/features/sync/devices.ts"),
  sync: () => import("../../client/features/sync/sync.ts"),
  news: () => import("../../client/features/victory/news.ts"),
  games: () => import("../../client/store/games.ts"),
  migration: () => import("../../client/store/migration.ts"),
  records: () => import("../../client/store/records.ts"),
  settings: () => import("../../client/store/settings.ts"),
};

export class Device {
  indexedDB = new IDBFactory();
  localStorage = new Storage();
  channels = new Set();
  /** Tabs hear nothing of each other, as when two act in the same instant. */
  isDeaf = false;

  use() {
    const device = this;
    class Channel {
      constructor() {
        device.channels.add(this);
      }
      postMessage(data) {
        const others = device.isDeaf ? [] : [...device.channels].filter((one) => one !== this);
        for (const other of others) setImmediate(() => other.onmessage({ data }));
      }
    }
    vi.stubGlobal("indexedDB", this.indexedDB);
    vi.stubGlobal("localStorage", this.localStorage);
    vi.stubGlobal("BroadcastChannel", Channel);
    vi.stubGlobal("fetch", async (address, options) =>
      address === "../es/board-words.json"
        ? { json: async () => boardWords }
        : this.call(address, options),
    );
  }

  call() {
    throw new TypeError("no network");
  }

  /** Closes the browser and opens a page. */
  open(query = {}, options = {}) {
    this.channels.clear();
    return this.newTab(query, options);
  }

  async newTab(query = {}, { game = "bakers-dozen", keptId } = {}) {
    await settle();
    this.use();
    vi.resetModules();
    document.body.innerHTML = pages[game];
    const modules = {};
    for (const [name, load] of Object.entries(MODULES)) modules[name] = await load();
    Object.assign(modules.config.config.sentences, sentences);
    modules.loaded.useEngine(await modules.engine.Engine.create(rules));
    await modules.migration.gatherSaves();
    const started = await modules.startUp.startUp(new URLSearchParams(query), keptId);
    modules.playing.startPlaying();
    await settle();
    return new Tab(this, game, modules, started);
  }
}

/** The link to an example's deal or board. */
export const linkTo = ({ start }, more = {}) => ({
  [typeof start === "number" ? "deal" : "board"]: start,
  ...more,
});

class Tab {
  constructor(device, game, modules, started) {
    Object.assign(this, { device, game, modules, started, director: modules.director.director });
  }

  get saved() {
    return this.modules.play.saved();
  }

  get played() {
    return this.modules.play.line.played;
  }

  get notice() {
    return document.getElementById("notice").textContent;
  }

  async run(...command) {
    this.device.use();
    this.director.run(...command);
    await settle();
    return this;
  }

  async play(moves) {
    this.device.use();
    for (const move of moves) this.director.run("move", move);
    await settle();
    return this;
  }

  /** Legal moves here, other than `except`. */
  otherMoves(except) {
    const moves = this.modules.loaded.engine.moves(this.modules.play.line.position);
    return moves.filter((move) => move !== except);
  }

  reload(query = {}) {
    return this.device.open(query, { game: this.game, keptId: this.director.scene.address.saved });
  }

  /** "Try again" in the review of a link with these moves, after `step` of them. */
  retry({ start, moves }, step = moves.length) {
    const source = this.modules.line.Line.of(this.director.shown.opening.game, start, moves);
    return this.run("take-up", { source, line: source.seek(step) });
  }

  games() {
    this.device.use();
    return this.modules.games.playedGames(this.game);
  }

  /** The moves played in each stored game. */
  async lines() {
    return (await this.games()).map(({ moves, cursor }) => moves.split(".").slice(0, cursor));
  }

  async figures() {
    return this.modules.statistics.summarise(await this.games());
  }

  async dailies() {
    await this.modules.dailies.read();
    return this.modules.dailies;
  }

  async backUp() {
    this.device.use();
    return JSON.parse(JSON.stringify(await this.modules.backup.makeBackup()));
  }

  /** Returns what was new, or what is wrong with the file. */
  async restore(content) {
    this.device.use();
    const isRaw = typeof content === "string" || ArrayBuffer.isView(content);
    const read = await this.modules.backup.readBackup(
      new Blob([isRaw ? content : JSON.stringify(content)]),
    );
    if ("code" in read) return read;
    const news = await this.modules.backup.restoreBackup(read);
    await this.modules.switcher.switchAfterRestore();
    await settle();
    return news;
  }
}
