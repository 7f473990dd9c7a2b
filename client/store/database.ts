/** The browser's database: see docs/formats.md. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Start } from "../engine/types.ts";
import type { SavedGame } from "./saved-game.ts";

export interface Message {
  id: string;
  text: string;
  reply_to: string;
  language: string;
  game: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { game: string; start: [string, Start] } };
  /** Small values by name: `current GAME`, `next GAME GRADE` and `entry GAME DATE`. */
  notes: { key: string; value: string | number[] };
  /** Saves that could not be read, kept as they were found. */
  damaged: { key: number; value: unknown };
  outbox: { key: string; value: Message };
}
export type Database = IDBPDatabase<Schema>;

/** Some browsers never answer when storage is blocked. */
const PATIENCE_MS = 4000;
let opening: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  const connection: Promise<Database> = openDB<Schema>("docena", 1, {
    upgrade(fresh) {
      const games = fresh.createObjectStore("games", { keyPath: "id" });
      games.createIndex("game", "game");
      games.createIndex("start", ["game", "start"]);
      fresh.createObjectStore("notes");
      fresh.createObjectStore("damaged", { autoIncrement: true });
      fresh.createObjectStore("outbox", { keyPath: "id" });
    },
    // A later release, in another tab, wants to upgrade.
    blocking: () => void connection.then((open) => open.close()).then(forget),
    terminated: forget,
  });
  const silence = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error("the database did not answer")), PATIENCE_MS);
  });
  // If it was only slow, later saves get the connection.
  connection.then(
    () => (opening = connection),
    () => undefined,
  );
  return Promise.race([connection, silence]);
}

/** Rejects when storage is blocked. */
export function database(): Promise<Database> {
  opening ??= open();
  return opening;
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
