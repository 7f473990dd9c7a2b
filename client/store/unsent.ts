/** Which games and records the copy on the site lacks, and how far this device has read that copy. */
import { rangeOfGame, withoutIndex } from "./changes.ts";
import {
  type CopyState,
  inTransaction,
  markUnsent,
  read,
  type Transaction,
  type UnsentKey,
} from "./database.ts";
import { canonical, mainId } from "./merge.ts";
import { isSavedGame, isUntouched, type SavedGame } from "./saved-game.ts";

/** A game with its variants, or a record. `stamp` changes whenever it does. */
export interface Unsent {
  key: UnsentKey;
  stamp: number;
  games: SavedGame[];
  records: [string, string][];
}

export const readCopyState = (): Promise<CopyState | undefined> =>
  read((reading) => reading.objectStore("copy").get("state"));

export const countUnsent = (): Promise<number> =>
  read((reading) => reading.objectStore("unsent").count());

export const writeCopyState = (state: CopyState): Promise<unknown> =>
  inTransaction((transaction) => transaction.objectStore("copy").put(state, "state"));

async function contentOf(transaction: Transaction, [kind, id]: UnsentKey) {
  if (kind === "records") {
    const text = await transaction.objectStore(kind).get(id);
    return { games: [], records: text === undefined ? [] : [[id, text] as [string, string]] };
  }
  const rows = await transaction.objectStore(kind).getAll(rangeOfGame(id));
  const games = rows.filter((row) => isSavedGame(row) && !isUntouched(row)).map(withoutIndex);
  return { games, records: [] };
}

/** Read together, so that whatever is sent has merged all that came before the state's cursor. */
export const readUnsent = (count: number): Promise<[CopyState | undefined, Unsent[]]> =>
  inTransaction(async (transaction) => {
    const marks = transaction.objectStore("unsent");
    const [state, keys, stamps] = await Promise.all([
      transaction.objectStore("copy").get("state"),
      marks.getAllKeys(null, count),
      marks.getAll(null, count),
    ]);
    const entryOf = async (key: UnsentKey, at: number): Promise<Unsent> => ({
      key,
      stamp: stamps[at] as number,
      ...(await contentOf(transaction, key)),
    });
    return [state, await Promise.all(keys.map(entryOf))];
  });

async function markAll(transaction: Transaction): Promise<void> {
  const ids = await transaction.objectStore("games").getAllKeys();
  const keys = await transaction.objectStore("records").getAllKeys();
  await markUnsent(transaction, [...new Set(ids.map(mainId))], keys);
}

/**
 * Notes an exchange that began in the state `before`. If another tab has changed the state since,
 * or the storage has been cleared, it notes nothing, and the next exchange sends the same again.
 */
export const noteExchange = (
  before: CopyState,
  after: CopyState,
  { sent, lacksAll }: { sent: Unsent[]; lacksAll: boolean },
): Promise<void> =>
  inTransaction(async (transaction) => {
    const [states, marks] = [transaction.objectStore("copy"), transaction.objectStore("unsent")];
    if (canonical(await states.get("state")) !== canonical(before)) return;
    const unmark = async ({ key, stamp }: Unsent): Promise<void> => {
      if ((await marks.get(key)) === stamp) await marks.delete(key);
    };
    await Promise.all([states.put(after, "state"), ...sent.map(unmark)]);
    if (lacksAll) await markAll(transaction);
  });
