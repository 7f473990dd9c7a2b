/** Every change to the games and the records is merged into the database here. */
import { Signal } from "../lib/signal.ts";
import { inTransaction, markUnsent, type Row, type Transaction } from "./database.ts";
import { canonical, groupSnapshots, mainId, mergeRecords, mergeSnapshots } from "./merge.ts";
import { isFinished, isSavedGame, isUntouched, type SavedGame } from "./saved-game.ts";

export interface Changes {
  games: SavedGame[];
  records: [key: string, text: string][];
}

/** The main ids of the games, and the keys of the records, that this tab should read again. */
export const outdated = new Signal<string[]>();

const channel = new BroadcastChannel("docena-saves");
channel.onmessage = ({ data }) => outdated.send(data);
export const tellOtherTabs = (keys: string[]): void => channel.postMessage(keys);

export const rangeOfGame = (id: string): IDBKeyRange =>
  IDBKeyRange.bound(mainId(id), `${mainId(id)} ~`);

export const withoutIndex = ({ unfinished: _, ...saved }: Row): SavedGame => saved;

/** Returns the snapshots that are new or have changed. */
async function mergeGame(transaction: Transaction, incoming: SavedGame[]): Promise<SavedGame[]> {
  const games = transaction.objectStore("games");
  const range = rangeOfGame(incoming[0]?.id as string);
  const rows = await games.getAll(range);
  const stored = rows.filter(isSavedGame).map(withoutIndex);
  const merged = mergeSnapshots([...stored, ...incoming]);
  const kept = merged.filter((saved) => !(saved.leftAt && isUntouched(saved)));
  const damaged = rows.filter((row) => !isSavedGame(row));
  await Promise.all([
    ...damaged.map((row) => transaction.objectStore("damaged").add(row)),
    rows.length && games.delete(range),
    ...kept.map((saved) => games.put(isFinished(saved) ? saved : { ...saved, unfinished: 1 })),
  ]);
  // The writer's snapshot may have been overtaken, or have another id now.
  const isWriters = ({ updatedAt }: SavedGame) => updatedAt === incoming.at(-1)?.updatedAt;
  if (!kept.every(isWriters)) outdated.send([range.lower]);
  const before = stored.map((saved) => canonical({ ...saved, id: "" }));
  return kept.filter((saved) => !rows.length || !before.includes(canonical({ ...saved, id: "" })));
}

async function mergeRecord(transaction: Transaction, key: string, text: string): Promise<boolean> {
  const records = transaction.objectStore("records");
  const stored = await records.get(key);
  const merged = mergeRecords(stored ?? text, text);
  await records.put(merged, key);
  return merged !== stored;
}

/** Merges whole or not at all, and returns what was new. Rejects if storage is blocked or full. */
export async function store(
  { games, records }: Changes,
  { isFromCopy = false } = {},
): Promise<Changes> {
  const news = await inTransaction(async (transaction) => {
    const news: Changes = { games: [], records: [] };
    const merged = groupSnapshots(games).map((snapshots) => mergeGame(transaction, snapshots));
    news.games = (await Promise.all(merged)).flat();
    for (const record of records) {
      if (await mergeRecord(transaction, ...record)) news.records.push(record);
    }
    const played = news.games.filter((saved) => !isUntouched(saved)).map(({ id }) => mainId(id));
    if (!isFromCopy)
      await markUnsent(
        transaction,
        played,
        news.records.map(([key]) => key),
      );
    return news;
  });
  const keys = keysOf(news);
  if (keys.length) tellOtherTabs(keys);
  return news;
}

export const keysOf = ({ games, records }: Changes): string[] => [
  ...games.map(({ id }) => mainId(id)),
  ...records.map(([key]) => key),
];
