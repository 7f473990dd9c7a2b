/** The browser's database: see docs/formats.md. */
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";
import type { Start } from "../engine/types.ts";
import type { SavedGame } from "./saved-game.ts";

export interface Message {
  id: string;
  text: string;
  reply_to: string;
  language: string;
  game: string;
}

/** `unfinished` is there for its index alone, which leaves out the rows that lack it. */
export type Row = SavedGame & { unfinished?: 1 };

export type UnsentKey = [store: "games" | "records", key: string];

/** This device and the player's copy on the site. `wanted` is a yes that the server has yet to hear. */
export interface CopyState {
  link: "none" | "wanted" | "linked";
  /** How far the copy has been read, in the server's own terms. */
  cursor?: string;
  /** As they were last sent. */
  settings?: Record<string, unknown>;
  /** When the copy last had everything. */
  savedAt?: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: Row; indexes: { deal: [string, Start]; unfinished: 1 } };
  records: { key: string; value: string };
  /** Saves that could not be read, kept as they were found. */
  damaged: { key: number; value: unknown };
  outbox: { key: string; value: Message };
  unsent: { key: UnsentKey; value: number };
  copy: { key: "state"; value: CopyState };
}
type Database = IDBPDatabase<Schema>;
const STORES: StoreNames<Schema>[] = ["games", "records", "damaged", "outbox", "unsent", "copy"];
export type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;
export type Reading = Transaction<"readonly">;

/** Some browsers never answer when storage is blocked. */
export const TIMEOUT_MS = 4000;
let opening: Promise<Database> | undefined;
let hasLeftPage = false;
let departures = 0;
const running = new Set<{ abort: () => void }>();

// WebKit freezes a page that is left in mid-transaction, even one that only reads, and every later
// page then waits for it for ever. So all transactions begin in `transact`, and end here. Nothing
// is lost by stopping, since the next page finishes the writes from the journal.
addEventListener("pagehide", () => {
  hasLeftPage = true;
  departures++;
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It was already committing.
    }
  }
});
addEventListener("pageshow", () => {
  hasLeftPage = false;
});

async function open(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  const answer: Promise<Database> = Promise.resolve().then(() =>
    openDB<Schema>("docena-saves", 2, {
      upgrade(older, version) {
        if (version < 1) {
          const games = older.createObjectStore("games", { keyPath: "id" });
          games.createIndex("deal", ["game", "start"]);
          games.createIndex("unfinished", "unfinished");
          older.createObjectStore("records");
          older.createObjectStore("damaged", { autoIncrement: true });
          older.createObjectStore("outbox", { keyPath: "id" });
        }
        older.createObjectStore("unsent");
        older.createObjectStore("copy");
      },
      // A later release, in another tab, wants to upgrade.
      blocking: () => void answer.then((opened) => opened.close()).then(forget),
      terminated: forget,
    }),
  );
  // If it was only slow, later calls get the connection. If it failed, they try again.
  answer.then(() => (opening = answer), forget);
  const silence = new Promise<never>((_, reject) => {
    setTimeout(reject, TIMEOUT_MS, new Error("the database did not answer"));
  });
  return Promise.race([answer, silence]);
}

async function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  opening ??= open();
  const opened = await opening;
  if (hasLeftPage) await new Promise((go) => addEventListener("pageshow", go, { once: true }));
  const transaction = opened.transaction(STORES, mode);
  running.add(transaction);
  const done = transaction.done.finally(() => running.delete(transaction));
  const departuresBefore = departures;
  try {
    const [result] = await Promise.all([work(transaction), done]);
    return result;
  } catch (error) {
    if (departures === departuresBefore) throw error;
    // Storage has not failed. If the page comes back, the work is done again.
    return transact(mode, work);
  }
}

/** Does `work` whole or not at all. Rejects if storage is blocked or full. */
export const inTransaction = <Result>(
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> => transact("readwrite", work);

/** Rejects if storage is blocked. */
export const read = <Result>(query: (reading: Reading) => Promise<Result>): Promise<Result> =>
  transact("readonly", query);

/** What `query` finds, or nothing if storage is blocked. */
export const ifStored = <Result>(
  query: (reading: Reading) => Promise<Result>,
): Promise<Result | undefined> => read(query).catch(() => undefined);

/** Notes that the copy on the site lacks these games and records. Each mark has a new stamp. */
export function markUnsent(
  transaction: Transaction,
  ids: string[],
  keys: string[],
): Promise<unknown> {
  const mark = (key: UnsentKey) => transaction.objectStore("unsent").put(Math.random(), key);
  return Promise.all([
    ...ids.map((id) => mark(["games", id])),
    ...keys.map((key) => mark(["records", key])),
  ]);
}
