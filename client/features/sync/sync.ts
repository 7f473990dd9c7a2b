/** Keeps this device and the player's copy on the site the same: see docs/copies.md. */
import { Signal } from "../../lib/signal.ts";
import type { Failure } from "../../site/api.ts";
import { config } from "../../site/config.ts";
import { type Changes, keysOf, outdated } from "../../store/changes.ts";
import type { CopyState } from "../../store/database.ts";
import { mergeGames } from "../../store/merge.ts";
import { isUntouched, type SavedGame } from "../../store/saved-game.ts";
import { saving, unsaved } from "../../store/saving.ts";
import { changeSettings } from "../../store/settings.ts";
import { countUnsent, readCopyState, writeCopyState } from "../../store/unsent.ts";
import {
  type Device,
  joinByCode,
  type Listed,
  listDevices,
  startCopy,
  unlinkDevice,
} from "./devices.ts";
import { exchange, hasNewSettings, sendAtOnce } from "./exchange.ts";

const SEND_MS = 5000;
/** How often a device with nothing to send asks what the others have done. */
const FETCH_MS = 20_000;
const AFTER_REFUSAL_MS = 120_000;

/** `link` is missing until the server has said whether this browser has a cookie. */
export const status: Partial<CopyState> & { error?: string } = {};
export const statusChanged = new Signal();
/** Games have come from the copy. `isFirst` if this device had not read it before. */
export const arrived = new Signal<{ games: SavedGame[]; isFirst: boolean }>();
/** The copy was erased elsewhere, or this device was unlinked, or its cookie is gone. */
export const ended = new Signal();

/** What this tab has saved since the copy last had everything. */
let recent: Changes = { games: [], records: [] };
let fetchedAt = Number.NEGATIVE_INFINITY;
let notBefore = 0;
let queue: Promise<unknown> = Promise.resolve();
let rounds = 0;

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** Takes the server's word on whether this device is linked. */
async function noteLink(asking: Promise<Listed>): Promise<Listed> {
  const reply = await asking;
  if (reply.ok) await writeCopyState({ link: reply.body.devices.length ? "linked" : "none" });
  return reply;
}

async function exchangeAll({ sends }: { sends: boolean }): Promise<Failure | undefined> {
  const isFirst = !(await readCopyState())?.cursor;
  const all: Changes = { games: [], records: [] };
  try {
    for (;;) {
      const reply = await exchange({ sends });
      if (!reply.ok) return reply;
      all.games.push(...reply.body.news.games);
      all.records.push(...reply.body.news.records);
      if (!reply.body.more) return undefined;
    }
  } finally {
    // Told once, at the end: until then, a game that was finished long ago may seem under way.
    if (all.games.length) arrived.send({ games: all.games, isFirst });
    if (keysOf(all).length) outdated.send(keysOf(all));
  }
}

async function round(): Promise<Failure | undefined> {
  const before = await readCopyState();
  if (!before || before.link === "wanted") {
    const reply = await noteLink(before ? startCopy() : listDevices());
    if (!reply.ok) return reply;
  }
  const state = await readCopyState();
  if (state?.link !== "linked") return undefined;
  status.link = state.link;
  const isDue = performance.now() - fetchedAt >= FETCH_MS || !state.cursor;
  if (!isDue && !hasNewSettings(state) && !(await countUnsent())) return undefined;
  const failure = await exchangeAll({ sends: true });
  if (failure?.error === "copy-full") await exchangeAll({ sends: false });
  if (failure?.error === "no-copy") {
    await writeCopyState({ link: "none" });
    status.link = "none";
    ended.send();
    return undefined;
  }
  if (failure) return failure;
  fetchedAt = performance.now();
  if (!(await countUnsent()) && !keysOf(unsaved()).length) recent = { games: [], records: [] };
  return undefined;
}

const NO_STORAGE: Failure = { ok: false, error: "no-storage", temporary: false, waitMs: 0 };

async function report(failure?: Failure): Promise<void> {
  const { link, savedAt } = (await readCopyState().catch(() => undefined)) ?? {};
  Object.assign(status, { link, savedAt, error: failure?.error });
  notBefore =
    performance.now() + (failure?.temporary === false ? AFTER_REFUSAL_MS : (failure?.waitMs ?? 0));
  statusChanged.send();
}

async function syncIfDue(): Promise<void> {
  rounds++;
  await inTurn(async () => report(await round().catch(() => NO_STORAGE)));
  rounds--;
}

/** Never rejects: `status` says how it went. */
export function sync(): Promise<void> {
  fetchedAt = Number.NEGATIVE_INFINITY;
  return syncIfDue();
}

/** The player says yes. If there is no connection now, the copy starts when there is. */
export async function keepCopy(): Promise<void> {
  changeSettings({ refusedCopy: false });
  if (status.link !== "linked") status.link = "wanted";
  statusChanged.send();
  const want = async (): Promise<void> => {
    if ((await readCopyState())?.link !== "linked") await writeCopyState({ link: "wanted" });
  };
  await inTurn(want).catch(() => undefined);
  await sync();
}

export function refuseCopy(): void {
  changeSettings({ refusedCopy: true });
  statusChanged.send();
}

/** The histories are joined afterwards, as `sync` goes. */
export async function join(code: string): Promise<Listed> {
  const reply = await inTurn(() => noteLink(joinByCode(code))).catch(() => NO_STORAGE);
  if (reply.ok) changeSettings({ refusedCopy: false });
  return reply;
}

/** With no device, it erases the copy. Leaving a copy counts as saying no to one. */
export function unlink(device?: Device): Promise<Listed> {
  if (device && !device.mine) return unlinkDevice(device);
  return inTurn(async () => {
    const reply = await noteLink(unlinkDevice(device));
    if (reply.ok) changeSettings({ refusedCopy: true });
    await report();
    return reply;
  }).catch(() => NO_STORAGE);
}

function remember({ games, records }: Changes): void {
  if (status.link !== "linked") return;
  recent = {
    games: mergeGames([...recent.games, ...games.filter((saved) => !isUntouched(saved))]),
    records: [...recent.records, ...records],
  };
}

/** Resolves after the first attempt. */
export async function startSync(): Promise<void> {
  if (!config.keepsCopies) return;
  saving.on(remember);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void sync();
    else if (status.link === "linked") {
      if (keysOf(recent).length) sendAtOnce(recent);
      void syncIfDue();
    }
  });
  addEventListener("online", sync);
  setInterval(() => {
    // A copy that another tab starts is noticed when this one comes to the front.
    const mayBeDue = status.link !== "none" && performance.now() >= notBefore;
    if (mayBeDue && !document.hidden && !rounds) void syncIfDue();
  }, SEND_MS);
  await sync();
}
