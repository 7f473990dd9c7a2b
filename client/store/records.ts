/** Facts that are written once and never changed, each as JSON under a key: see docs/formats.md. */
import * as v from "valibot";
import { ifStored, inTransaction, markUnsent } from "./database.ts";
import { saveRecord, unsaved } from "./saving.ts";
import { parseJson } from "./web-storage.ts";

const RECORD_VERSION = 1;
const Current = v.object({ version: v.literal(RECORD_VERSION) });

const textOf = (record: object): string => JSON.stringify({ version: RECORD_VERSION, ...record });
const rangeOf = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}~`);

export const addRecord = (key: string, record: object): Promise<void> =>
  saveRecord(key, textOf(record));

/** Adds it unless a key begins with `prefix`, which another tab may be adding at this moment. */
export const addFirstRecord = (prefix: string, key: string, record: object): Promise<void> =>
  inTransaction(async (transaction) => {
    const records = transaction.objectStore("records");
    if (await records.count(rangeOf(prefix))) return;
    await Promise.all([records.put(textOf(record), key), markUnsent(transaction, [], [key])]);
  }).catch(() => addRecord(key, record));

/** By key, the texts of the records whose keys begin with `prefix`. */
export async function recordTexts(prefix: string): Promise<Map<string, string>> {
  const pending = unsaved().records.filter(([key]) => key.startsWith(prefix));
  const stored = await ifStored((reading) => {
    const store = reading.objectStore("records");
    const range = rangeOf(prefix);
    return Promise.all([store.getAllKeys(range), store.getAll(range)]);
  });
  const [keys = [], texts = []] = stored ?? [];
  return new Map([...pending, ...keys.map((key, at) => [key, texts[at] as string] as const)]);
}

/** A damaged or newer record is skipped, and kept. */
export async function readRecords<Kind>(
  prefix: string,
  shape: v.GenericSchema<Kind>,
): Promise<Kind[]> {
  const records = [...(await recordTexts(prefix)).values()].map(parseJson);
  return records.filter((record): record is Kind => v.is(Current, record) && v.is(shape, record));
}

/** Earlier releases kept these among the records, and put them in backups. They are of no use now. */
const OBSOLETE = /^(current |next |open games$)/;

/** The records among the notes of a backup, or of an earlier release's database. */
export function recordsAmong(notes: [string, unknown][]): [string, string][] {
  const secretOf = (key: string, secret: unknown): [string, string] => [
    `${key.replace("entry", "secret")} ${secret}`,
    textOf({ secret }),
  ];
  return notes
    .filter(([key]) => !OBSOLETE.test(key))
    .map(([key, text]) => (key.startsWith("entry ") ? secretOf(key, text) : [key, String(text)]));
}
