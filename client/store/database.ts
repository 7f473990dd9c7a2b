/** The browser's database: see docs/formats.md. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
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

interface Schema extends DBSchema {
  games: { key: string; value: Row; indexes: { deal: [string, Start]; unfinished: 1 } };
  records: { key: string; value: string };
  /** Saves that could not be read, kept as they were found. */
  damaged: { key: number; value: unknown };
  outbox: { key: string; value: Message };
}
export type Database = IDBPDatabase<Schema>;
const STORES: ["games", "records", "damaged", "outbox"] = ["games", "records", "damaged", "outbox"];
export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Some browsers never answer when storage is blocked. */
export const TIMEOUT_MS = 4000;
let opening: Promise<Database> | undefined;
let hasLeftPage = false;
const running = new Set<Transaction>();

// WebKit freezes a page that is left in mid-transaction, and every later page then waits for it
// for ever. Nothing is lost by stopping, since the next page finishes the writes from the journal.
addEventListener("pagehide", () => {
  hasLeftPage = true;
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
    openDB<Schema>("docena-saves", 1, {
      upgrade(fresh) {
        const games = fresh.createObjectStore("games", { keyPath: "id" });
        games.createIndex("deal", ["game", "start"]);
        games.createIndex("unfinished", "unfinished");
        fresh.createObjectStore("records");
        fresh.createObjectStore("damaged", { autoIncrement: true });
        fresh.createObjectStore("outbox", { keyPath: "id" });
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

/** Rejects when storage is blocked. */
export function database(): Promise<Database> {
  opening ??= open();
  return opening;
}

/** Does `work` whole or not at all. */
export async function inTransaction<Result>(
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const opened = await database();
  if (hasLeftPage) throw new Error("the page has been left");
  const transaction = opened.transaction(STORES, "readwrite");
  running.add(transaction);
  const done = Promise.all([work(transaction), transaction.done]);
  const [result] = await done.finally(() => running.delete(transaction));
  return result;
}

/** The result of `action`, or nothing if storage is blocked or full. */
export const ifStored = <Result>(
  action: (database: Database) => Promise<Result>,
): Promise<Result | undefined> =>
  database()
    .then(action)
    .catch(() => undefined);
