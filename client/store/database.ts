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

/** Which games are neither won nor given up, so that opening a page need not read them all. */
export interface OpenGames {
  /** How many games were stored. Another number shows that a writer has not kept this list. */
  count: number;
  ids: string[];
}

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { game: string; start: [string, Start] } };
  /** Small values by name. Backups carry those that are text. */
  notes: { key: string; value: string | number[] | OpenGames };
  /** Saves that could not be read, kept as they were found. */
  damaged: { key: number; value: unknown };
  outbox: { key: string; value: Message };
}
export type Database = IDBPDatabase<Schema>;
export type GamesTransaction = IDBPTransaction<Schema, ["games", "notes", "damaged"], "readwrite">;

/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 4000;
let connection: Database | undefined;
let opening: Promise<Database> | undefined;
let wasSilent = false;
let hasLeftPage = false;
const running = new Set<GamesTransaction>();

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
    connection?.close();
    connection = undefined;
  };
  const answer = openDB<Schema>("docena", 1, {
    upgrade(fresh) {
      const games = fresh.createObjectStore("games", { keyPath: "id" });
      games.createIndex("game", "game");
      games.createIndex("start", ["game", "start"]);
      fresh.createObjectStore("notes");
      fresh.createObjectStore("damaged", { autoIncrement: true });
      fresh.createObjectStore("outbox", { keyPath: "id" });
    },
    // A later release, in another tab, wants to upgrade.
    blocking: forget,
    terminated: forget,
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      wasSilent = true;
      reject(new Error("the database did not answer"));
    }, PATIENCE_MS);
    // If it was only slow, later calls get the connection.
    const adopt = (opened: Database): void => {
      if (connection) opened.close();
      connection ??= opened;
      wasSilent = false;
      resolve(connection);
    };
    // Such a frozen page, of the first release, lets the database open and then blocks it.
    const probe = (opened: Database) => opened.getKey("games", "").then(() => opened);
    answer
      .then(probe)
      .then(adopt, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Rejects when storage is blocked. The next call tries again. */
export async function database(): Promise<Database> {
  if (connection) return connection;
  opening ??= open().finally(() => (opening = undefined));
  if (!wasSilent) return opening;
  // Nobody waits a second time for a browser that does not answer.
  opening.catch(() => undefined);
  throw new Error("the database does not answer");
}

/** Does `work` whole or not at all. */
export async function changeGames<Result>(
  work: (transaction: GamesTransaction) => Promise<Result>,
): Promise<Result> {
  const stores: ["games", "notes", "damaged"] = ["games", "notes", "damaged"];
  const opened = await database();
  if (hasLeftPage) throw new Error("the page has been left");
  const transaction = opened.transaction(stores, "readwrite");
  running.add(transaction);
  try {
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } finally {
    running.delete(transaction);
  }
}

/** The result of `action`, or nothing if storage is blocked or full. */
export async function ifStored<Result>(
  action: (database: Database) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await action(await database());
  } catch {
    return undefined;
  }
}
