/**
 * Facts that are written once and never changed, each as a text note under a key of its own. So
 * tabs and backups, of any release, merge them by union: see docs/formats.md.
 */
import { Signal } from "../lib/signal.ts";
import { changeGames, type GamesTransaction, ifStored } from "./database.ts";
import { type Check, isObject } from "./shapes.ts";
import { tellOtherTabs } from "./tabs.ts";
import { keysFrom, readText, removeText, writeText } from "./web-storage.ts";

const VERSION = 1;
const JOURNAL = "docena.record ";

/** Whether the records just added have reached the database. */
export const recorded = new Signal<boolean>();

/** By key, the records that the database does not have yet. With storage blocked, that is all. */
const unsaved = new Map<string, string>();

/** This tab's, and those of tabs that were closed too soon. */
export function pendingRecords(): Map<string, string> {
  const journal = keysFrom(JOURNAL).flatMap((key): [string, string][] => {
    const text = readText(key);
    return text ? [[key.slice(JOURNAL.length), text]] : [];
  });
  return new Map([...journal, ...unsaved]);
}

/** Adds the notes whose keys are free, and returns those keys. */
export async function fillNotes(
  transaction: GamesTransaction,
  entries: Iterable<[string, string]>,
): Promise<string[]> {
  const notes = transaction.objectStore("notes");
  const added = [];
  for (const [key, text] of entries) {
    if ((await notes.getKey(key)) !== undefined) continue;
    await notes.put(text, key);
    added.push(key);
  }
  return added;
}

async function storePending(): Promise<void> {
  const pending = pendingRecords();
  if (!pending.size) return;
  const added = await ifStored(() => changeGames((transaction) => fillNotes(transaction, pending)));
  recorded.send(Boolean(added));
  if (!added) return;
  for (const key of pending.keys()) {
    unsaved.delete(key);
    removeText(JOURNAL + key);
  }
  for (const key of added) tellOtherTabs(key);
}

/** The first record under a key stands. A transaction dies with its tab, hence the journal. */
export function addRecord(key: string, record: object): Promise<void> {
  if (!pendingRecords().has(key)) {
    const text = JSON.stringify({ version: VERSION, ...record });
    unsaved.set(key, text);
    writeText(JOURNAL + key, text);
  }
  return storePending();
}

function parse(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

/** The records whose keys begin with `prefix`. A damaged or newer one is skipped, and kept. */
export async function readRecords<Kind>(prefix: string, isWhole: Check): Promise<Kind[]> {
  const pending = [...pendingRecords()].filter(([key]) => key.startsWith(prefix));
  await storePending();
  const range = IDBKeyRange.bound(prefix, `${prefix}~`);
  const stored = await ifStored((database) => {
    const { store } = database.transaction("notes");
    return Promise.all([store.getAllKeys(range), store.getAll(range)]);
  });
  const [keys = [], texts = []] = stored ?? [];
  const found = new Map<string, unknown>(pending);
  for (const [index, key] of keys.entries()) found.set(key, texts[index]);
  return [...found.values()]
    .map(parse)
    .filter(
      (record) => isObject(record) && record.version === VERSION && isWhole(record),
    ) as Kind[];
}
