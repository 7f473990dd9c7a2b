/** Moves everything to another device through one file: see docs/formats.md. */
import type { Engine } from "../../engine/engine.ts";
import type { Problem } from "../../engine/types.ts";
import { breathe } from "../../lib/breathe.ts";
import { changeGames, type Database, database, ifStored } from "../../store/database.ts";
import { listAgain } from "../../store/open-games.ts";
import { fillNotes, pendingRecords } from "../../store/records.ts";
import { isSavedGame, isStarted, type SavedGame, withPar } from "../../store/saved-game.ts";
import { mergeSettings } from "../../store/settings.ts";
import { isObject } from "../../store/shapes.ts";
import { isNewer, isSound } from "../../store/soundness.ts";
import { storedSettings } from "../../store/stored-settings.ts";
import { tellOtherTabs } from "../../store/tabs.ts";
import { unsaved } from "../../store/writing.ts";
import { withSecretRecords } from "../leaderboard/entries.ts";
import { MISTAKE_PREFIX } from "../mistakes/mistakes.ts";
import { RESULT_PREFIX } from "../puzzles/results.ts";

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

/** It includes the games and records that could not be stored, which are the ones most in need of it. */
export async function makeBackup(engine: Engine): Promise<Backup> {
  const read = (database: Database) => {
    const transaction = database.transaction(["games", "notes", "damaged"]);
    return Promise.all([
      transaction.objectStore("games").getAll(),
      transaction.objectStore("notes").getAllKeys(),
      transaction.objectStore("notes").getAll(),
      transaction.objectStore("damaged").getAll(),
    ]);
  };
  const records = pendingRecords();
  const contents = await (unsaved.size || records.size ? ifStored(read) : database().then(read));
  const [stored = [], names = [], values = [], damaged = []] = contents ?? [];
  const pending = [...unsaved.values()].map(({ saved }) => saved);
  const found = [...stored.filter(({ id }) => !unsaved.has(id)), ...pending];
  const unsound = await findUnsound(engine, found);
  const notes = [...records, ...names.map((name, index) => [name, values[index]])];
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
    if (!isNewer(saved) && !isSound(engine, saved)) unsound.push(saved);
    if ((index + 1) % GAMES_BETWEEN_PAUSES === 0) await breathe();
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

/** Of two copies of one game the later stands, with the better win, and help or par from either. */
function merged(here: SavedGame, incoming: SavedGame): SavedGame {
  const later =
    incoming.updatedAt > here.updatedAt ? withPar(incoming, here.par) : withPar(here, incoming.par);
  const wins = [here.win, incoming.win];
  const win = wins.find((one) => one && !one.assisted) ?? wins.find(Boolean);
  const assisted = here.assisted || incoming.assisted;
  if (later === here && win === here.win && assisted === here.assisted) return here;
  return {
    ...later,
    ...(win && { win }),
    assisted,
    revision: Math.max(here.revision, incoming.revision) + 1,
  };
}

export interface Restored {
  /** How many played games were added or updated. */
  games: number;
  /** Whether any mistake, or any result at a puzzle, was new. */
  hasProgress: boolean;
}

/** Merges in one transaction. */
export async function restoreBackup(backup: Backup): Promise<Restored> {
  const { added, updated, noted } = await changeGames(async (transaction) => {
    const games = transaction.objectStore("games");
    const stored = new Map((await games.getAll()).map((saved) => [saved.id, saved]));
    const [added, updated]: [SavedGame[], SavedGame[]] = [[], []];
    for (const incoming of backup.games) {
      const here = stored.get(incoming.id);
      if (isNewer(here) || (here && isNewer(incoming))) continue;
      const result = isSavedGame(here) ? merged(here, incoming) : incoming;
      if (result !== here) (here ? updated : added).push(result);
    }
    await Promise.all([...added, ...updated].map((saved) => games.put(saved)));
    const noted = await fillNotes(transaction, withSecretRecords(Object.entries(backup.notes)));
    await listAgain(transaction, [...stored.values(), ...added, ...updated]);
    return { added, updated, noted };
  });
  // One new game is enough to make other tabs read their streaks again.
  for (const { id } of [...updated, ...added.slice(0, 1)]) tellOtherTabs(id);
  const news = noted.find((key) => key.startsWith(RESULT_PREFIX) || key.startsWith(MISTAKE_PREFIX));
  if (news) tellOtherTabs(news);
  mergeSettings(backup.settings);
  return { games: [...added, ...updated].filter(isStarted).length, hasProgress: Boolean(news) };
}
