// A real `docena serve` with a database of its own, and devices that reach it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished, vi } from "vitest";
import { Device, settle } from "./device.ts";

const PYTHON = process.env.DOCENA_PYTHON ?? "python";

export class Site {
  folder = mkdtempSync(join(tmpdir(), "docena-"));
  database = ["--database", join(this.folder, "docena.sqlite")];

  static async open() {
    const site = new Site();
    onTestFinished(async () => {
      await site.kill();
      rmSync(site.folder, { recursive: true });
    });
    await site.start();
    return site;
  }

  async start() {
    const options = ["--port", "0", "--rate-factor", "100", ...this.database];
    this.server = spawn(PYTHON, ["-m", "docena", "serve", ...options]);
    this.exited = once(this.server, "exit");
    this.address = String(await once(this.server.stdout, "data")).match(/http:\S+\//)[0];
  }

  async kill() {
    this.address = undefined;
    this.server.kill("SIGKILL");
    await this.exited;
  }

  /** `docena backup` or `docena restore`. */
  command(name, ...more) {
    const file = join(this.folder, "backup.gz");
    return spawnSync(PYTHON, ["-m", "docena", name, file, ...more, ...this.database]).status;
  }
}

export class Connected extends Device {
  cookie = "";
  isOffline = false;
  /** Runs once the server has the next request. The device then gets no answer. */
  interrupt = undefined;
  /** The size of each request's body, with that of its answer. */
  traffic = [];

  constructor(site) {
    super();
    this.site = site;
  }

  async call(path, { method, headers, body }) {
    if (this.isOffline || !this.site.address) throw new TypeError("no network");
    const sent = { ...Object.fromEntries(headers), cookie: this.cookie };
    const asking = request(this.site.address + path.slice(3), {
      method,
      headers: sent,
      agent: false,
    });
    const answering = once(asking.end(body), "response");
    const { interrupt } = this;
    if (interrupt) {
      this.interrupt = undefined;
      await Promise.allSettled([answering, once(asking, "finish").then(interrupt)]);
      throw new TypeError("the connection was lost");
    }
    const [answer] = await answering;
    this.cookie = answer.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    const content = await text(answer);
    this.traffic.push((body?.length ?? 0) + content.length);
    return new Response(content || null, { status: answer.statusCode });
  }

  /** Closes every page of every device, and opens one here. */
  async visit(query) {
    vi.clearAllTimers();
    const tab = await this.open(query);
    const { following, sync } = tab.modules;
    sync.arrived.on(({ games }) => following.follow(games));
    return tab;
  }

  /** As Safari does: only the cookie stays. */
  loseStorage() {
    this.indexedDB = new IDBFactory();
    this.localStorage = new Storage();
  }
}

/** Returns what went wrong, if anything. */
export async function sync(tab) {
  tab.device.use();
  await tab.modules.sync.sync();
  await settle();
  return tab.modules.sync.status.error;
}

/** Returns whether they were linked. */
export async function link(host, guest) {
  const hosting = await host.visit();
  await hosting.modules.sync.keepCopy();
  const { body } = await hosting.modules.devices.askForCode();
  await settle();
  return Boolean(body) && (await (await guest.visit()).modules.sync.join(body.code)).ok;
}
