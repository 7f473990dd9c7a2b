/** Moves everything to another device through one file: see docs/formats.md. */
import type { Engine } from "../engine/engine.ts";
import type { Problem } from "../engine/types.ts";
import { database } from "./database.ts";
import { isObject, isSavedGame, type SavedGame } from "./saved-game.ts";
import { mergeSettings } from "./settings.ts";
import { isSound } from "./soundness.ts";
import { storedSettings } from "./stored-settings.ts";

const FORMAT = "docena-backup";
const VERSION = 1;
const LIMIT_MB = 100;
const GAMES_BETWEEN_PAUSES = 200;

export interface Backup {
  format: typeof FORMAT;
  version: number;
  games: SavedGame[];
  notes: Record<string, string>;
  settings: Record<string, unknown>;
  /** Carried so that it can be mended by hand; a restore leaves it in the file. */
  damaged: unknown[];
}

export async function makeBackup(engine: Engine): Promise<Backup> {
  const transaction = (await database()).transaction(["games", "notes", "damaged"]);
  const [found, names, values, damaged] = await Promise.all([
    transaction.objectStore("games").getAll(),
    transaction.objectStore("notes").getAllKeys(),
    transaction.objectStore("notes").getAll(),
    transaction.objectStore("damaged").getAll(),
  ]);
  const unsound = await findUnsound(engine, found);
  const notes = names.map((name, index) => [name, values[index]]);
  return {
    format: FORMAT,
    version: VERSION,
    games: found.filter((saved) => !unsound.includes(saved)),
    notes: Object.fromEntries(notes.filter(([, value]) => typeof value === "string")),
    settings: storedSettings(),
    damaged: [...damaged, ...unsound],
  };
}

async function findUnsound(engine: Engine, games: unknown[]): Promise<unknown[]> {
  const unsound = [];
  for (const [index, saved] of games.entries()) {
    if (!isSound(engine, saved)) unsound.push(saved);
    if ((index + 1) % GAMES_BETWEEN_PAUSES === 0) await new Promise((go) => setTimeout(go));
  }
  return unsound;
}

/** Notepad may have saved the file again as UTF-16. */
function decode(bytes: Uint8Array): string {
  const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}

/** The backup, checked whole, or a key of the `backup` catalogue that says what is wrong. */
export async function readBackup(engine: Engine, file: Blob): Promise<Backup | Problem> {
  if (file.size > LIMIT_MB * 1e6) return { code: "too-big", details: { limit: LIMIT_MB } };
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  let found: unknown;
  try {
    found = JSON.parse(text);
  } catch {
    return { code: text.includes(FORMAT) ? "damaged" : "wrong-file", details: {} };
  }
  if (!isObject(found) || found.format !== FORMAT) return { code: "wrong-file", details: {} };
  if (Number(found.version) > VERSION) return { code: "newer", details: {} };
  const { version, games, notes, settings } = found;
  const hasNotes =
    isObject(notes) && Object.values(notes).every((note) => typeof note === "string");
  if (version !== VERSION || !Array.isArray(games) || !hasNotes || !isObject(settings)) {
    return { code: "damaged", details: {} };
  }
  const unsound = await findUnsound(engine, games);
  if (unsound.length)
    return { code: "bad-game", details: { number: games.indexOf(unsound[0]) + 1 } };
  return found as unknown as Backup;
}

/** Of two copies of one game the later stands, with a win from either. Nothing if `here` does. */
function merged(here: SavedGame | undefined, incoming: SavedGame): SavedGame | undefined {
  if (!here) return incoming;
  const isLater = incoming.updatedAt > here.updatedAt;
  if (!isLater && (here.win || !incoming.win)) return undefined;
  const revision = Math.max(here.revision, incoming.revision) + 1;
  return { ...(isLater ? incoming : here), win: here.win ?? incoming.win, revision };
}

/** Merges in one transaction, and returns how many games were added or brought up to date. */
export async function restoreBackup(backup: Backup): Promise<number> {
  const transaction = (await database()).transaction(["games", "notes"], "readwrite");
  const [games, notes] = [transaction.objectStore("games"), transaction.objectStore("notes")];
  const write = async (): Promise<number> => {
    const here = new Map((await games.getAll()).filter(isSavedGame).map((game) => [game.id, game]));
    const changed = backup.games.flatMap((saved) => merged(here.get(saved.id), saved) ?? []);
    await Promise.all(changed.map((saved) => games.put(saved)));
    for (const [name, value] of Object.entries(backup.notes)) {
      const note = await notes.get(name);
      const pointsAtNothing = name.startsWith("current ") && !here.get(String(note))?.startedAt;
      if (note === undefined || pointsAtNothing) await notes.put(value, name);
    }
    return changed.length;
  };
  const [count] = await Promise.all([write(), transaction.done]);
  mergeSettings(backup.settings);
  return count;
}
