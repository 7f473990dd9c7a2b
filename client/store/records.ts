/** Facts that are written once and never changed, each as JSON under a key: see docs/formats.md. */
import * as v from "valibot";
import { ifStored } from "./database.ts";
import { saveRecord, unsaved } from "./saving.ts";
import { parseJson } from "./web-storage.ts";

const RECORD_VERSION = 1;
const Current = v.object({ version: v.literal(RECORD_VERSION) });

export const addRecord = (key: string, record: object): Promise<void> =>
  saveRecord(key, JSON.stringify({ version: RECORD_VERSION, ...record }));

/** By key, the texts of the records whose keys begin with `prefix`. */
export async function recordTexts(prefix: string): Promise<Map<string, string>> {
  const pending = unsaved().records.filter(([key]) => key.startsWith(prefix));
  const stored = await ifStored((database) => {
    const { store } = database.transaction("records");
    const range = IDBKeyRange.bound(prefix, `${prefix}~`);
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
    JSON.stringify({ version: RECORD_VERSION, secret }),
  ];
  return notes
    .filter(([key]) => !OBSOLETE.test(key))
    .map(([key, text]) => (key.startsWith("entry ") ? secretOf(key, text) : [key, String(text)]));
}
