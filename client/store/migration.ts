/**
 * Moves what the releases up to 2026 stored into today's database. Theirs, `docena`, is emptied and
 * not upgraded: a tab of theirs that is still open could not save after an upgrade. So it goes on
 * saving there, and its games are moved whenever a page opens or comes to the front.
 */
import { type IDBPDatabase, openDB } from "idb";
import { keysOf, outdated, store } from "./changes.ts";
import { inTransaction, type Message, TIMEOUT_MS } from "./database.ts";
import { canonical } from "./merge.ts";
import { recordsAmong } from "./records.ts";
import { isSavedGame, isStarted, type SavedGame } from "./saved-game.ts";
import { recoverWrites } from "./saving.ts";
import { keepFirstLevel } from "./settings.ts";
import { keysFrom, parseJson, readText, removeText } from "./web-storage.ts";

const OLD_STORES = ["games", "notes", "damaged", "outbox"];
const GAME_JOURNAL = "docena.pending ";
const RECORD_JOURNAL = "docena.record ";

type Entries = [key: string, value: unknown][];

const valuesOf = (entries: Entries): unknown[] => entries.map(([, value]) => value);

/**
 * Nothing if there is none. Opening would make it, so that is called off, and is not even begun
 * where the browser lists its databases: WebKit can freeze a page in the middle of it.
 */
async function openOld(): Promise<IDBPDatabase | undefined> {
  const listed = await indexedDB.databases?.().catch(() => undefined);
  if (listed?.every(({ name }) => name !== "docena")) return undefined;
  return openDB("docena", undefined, {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => undefined);
      transaction.abort();
    },
  }).catch(() => undefined);
}

async function entriesOf(old: IDBPDatabase | undefined, name: string): Promise<Entries> {
  const { store } = old?.transaction(name) ?? {};
  const [keys = [], values = []] = await Promise.all([store?.getAllKeys(), store?.getAll()]);
  return keys.map((key, at) => [key as string, values[at]]);
}

/** Whatever an old tab has changed since it was read stays for the next time. */
async function removeMoved(old: IDBPDatabase, name: string, moved: Entries): Promise<void> {
  const { store, done } = old.transaction(name, "readwrite");
  const remove = async ([key, value]: Entries[0]): Promise<void> => {
    if (canonical(await store.get(key)) === canonical(value)) await store.delete(key);
  };
  await Promise.all([...moved.map(remove), done]);
}

const journal = (prefix: string): Entries => keysFrom(prefix).map((key) => [key, readText(key)]);

/** `replaces` used to name whichever game came before, and now only one that was given up. */
function withReplacesChecked(games: SavedGame[]): SavedGame[] {
  const givenUp = new Set(games.filter((one) => isStarted(one) && one.leftAt).map(({ id }) => id));
  return games.map((one) =>
    givenUp.has(one.replaces ?? "") ? one : { ...one, replaces: undefined },
  );
}

async function move(old: IDBPDatabase | undefined): Promise<void> {
  const [gameJournal, recordJournal] = [journal(GAME_JOURNAL), journal(RECORD_JOURNAL)];
  const stores = await Promise.all(OLD_STORES.map((name) => entriesOf(old, name)));
  if (![gameJournal, recordJournal, ...stores].flat().length) return;
  const [games = [], notes = [], damaged = [], outbox = []] = stores;
  const saves = [
    ...valuesOf(games),
    ...valuesOf(gameJournal).map((text) => Object(parseJson(text)).saved ?? text),
  ];
  const pending: Entries = recordJournal.map(([key, text]) => [
    key.slice(RECORD_JOURNAL.length),
    text,
  ]);
  const readable = withReplacesChecked(saves.filter(isSavedGame));
  if (readable.some(isStarted)) keepFirstLevel();
  const news = await store({ games: readable, records: recordsAmong([...notes, ...pending]) });
  await inTransaction(async (transaction) => {
    for (const found of [...valuesOf(damaged), ...saves.filter((one) => !isSavedGame(one))]) {
      await transaction.objectStore("damaged").add(found);
    }
    // The first release also queued blank messages, which no server takes.
    const messages = (valuesOf(outbox) as Message[]).filter(({ text }) => text.trim());
    for (const message of messages) await transaction.objectStore("outbox").put(message);
  });
  for (const [key, text] of [...gameJournal, ...recordJournal]) {
    if (readText(key) === text) removeText(key);
  }
  if (old)
    await Promise.all(OLD_STORES.map((name, at) => removeMoved(old, name, stores[at] ?? [])));
  outdated.send(keysOf(news));
}

/** If storage fails, nothing is removed, and the next start tries again. */
function migrate(): Promise<unknown> {
  const moving = openOld()
    .then((old) => move(old).finally(() => old?.close()))
    .catch(() => undefined);
  return Promise.race([moving, new Promise((giveUp) => setTimeout(giveUp, TIMEOUT_MS))]);
}

/** Brings into the database all that other tabs, of any release, have left outside it. */
export const gatherSaves = (): Promise<unknown> => Promise.all([migrate(), recoverWrites()]);
