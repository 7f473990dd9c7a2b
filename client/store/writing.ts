/** Writes games so that neither a second tab nor a killed one loses a move. */
import { database, ifStored } from "./database.ts";
import { isObject, isSavedGame, type SavedGame } from "./saved-game.ts";
import { keysFrom, readJson, readText, removeText, writeText } from "./web-storage.ts";

const JOURNAL = "docena.pending ";

export interface Entry {
  saved: SavedGame;
  /** Whether this is the game to resume when its page is opened with no link. */
  isCurrent: boolean;
  /** Only the clock has moved since the last change. */
  timeOnly: boolean;
}

export const currentNote = (game: string): string => `current ${game}`;

/** Returns the id that the game is stored under: a new one if another tab had changed it. */
async function commit({ saved, isCurrent, timeOnly }: Entry): Promise<string> {
  const transaction = (await database()).transaction(["games", "notes", "damaged"], "readwrite");
  const games = transaction.objectStore("games");
  const write = async (): Promise<string> => {
    const forkId = `${saved.id}-${saved.writer.slice(0, 8)}`;
    const [original, fork] = await Promise.all([games.get(saved.id), games.get(forkId)]);
    const found: unknown = fork ?? original;
    const stored = isSavedGame(found) ? found : undefined;
    let id = fork ? forkId : saved.id;
    if (timeOnly) {
      if (stored?.revision === saved.revision) await games.put({ ...stored, ms: saved.ms });
      return id;
    }
    if (found && !stored) await transaction.objectStore("damaged").add(found);
    if (stored && stored.revision >= saved.revision) {
      if (stored.writer === saved.writer) return id;
      id = forkId;
    }
    await games.put({ ...saved, id });
    if (isCurrent) await transaction.objectStore("notes").put(id, currentNote(saved.game));
    return id;
  };
  const [id] = await Promise.all([write(), transaction.done]);
  return id;
}

/**
 * A transaction dies with its tab, so the entry first goes to localStorage, which is written at
 * once. Rejects when storage is blocked or full.
 */
export async function writeGame(entry: Entry): Promise<string> {
  const { saved, timeOnly } = entry;
  const key = `${JOURNAL}${timeOnly ? "time" : "game"} ${saved.id} ${saved.writer}`;
  const text = JSON.stringify(entry);
  writeText(key, text);
  try {
    return await commit(entry);
  } finally {
    if (readText(key) === text) removeText(key);
  }
}

/** Finishes the writes of tabs that were closed too soon. Writing one twice changes nothing. */
export async function recoverWrites(): Promise<void> {
  for (const key of keysFrom(JOURNAL).sort()) {
    const entry = readJson(key);
    const text = readText(key);
    const isWhole = isObject(entry) && isSavedGame(entry.saved);
    const kept = await ifStored<unknown>((stored) =>
      isWhole ? commit(entry as unknown as Entry) : stored.add("damaged", text),
    );
    if (kept && readText(key) === text) removeText(key);
  }
}
