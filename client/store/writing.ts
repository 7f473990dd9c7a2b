/** Writes games so that neither a second tab nor a killed one loses a move. */
import { Signal } from "../lib/signal.ts";
import { changeGames, type GamesTransaction, ifStored } from "./database.ts";
import { amendList, currentNote } from "./open-games.ts";
import {
  type Deal,
  isFinished,
  isSavedGame,
  isStarted,
  type Par,
  type SavedGame,
  withPar,
} from "./saved-game.ts";
import { isObject } from "./shapes.ts";
import { isNewer } from "./soundness.ts";
import { tellOtherTabs } from "./tabs.ts";
import { keysFrom, readJson, readText, removeText, writeText } from "./web-storage.ts";

const JOURNAL = "docena.pending ";

export interface Entry {
  saved: SavedGame;
  /** Whether this is the deal to show when no game of its kind is under way. */
  isCurrent?: boolean;
  /** Only the clock has moved since the last change. */
  timeOnly?: boolean;
}

/** How a write went. `newer` means that a later release has upgraded the database. */
export const wrote = new Signal<"saved" | "failed" | "newer">();

/** By id, the games that the database does not have yet. With storage blocked, that is all. */
export const unsaved = new Map<string, Entry>();
const failed = new WeakSet<Entry>();

/** Returns the id that the game is stored under: a new one if somebody else had changed it. */
async function put(transaction: GamesTransaction, entry: Entry): Promise<string> {
  const { saved, isCurrent, timeOnly } = entry;
  const games = transaction.objectStore("games");
  const forkId = `${saved.id}-${saved.writer.slice(0, 8)}`;
  const [original, fork] = await Promise.all([games.get(saved.id), games.get(forkId)]);
  const found: unknown = fork ?? original;
  const stored = isSavedGame(found) && !isNewer(found) ? found : undefined;
  let id = fork ? forkId : saved.id;
  if (timeOnly) {
    if (stored?.revision === saved.revision) await games.put({ ...stored, ms: saved.ms });
    return id;
  }
  if (isNewer(found)) id = forkId;
  else if (found && !stored) await transaction.objectStore("damaged").add(found);
  else if (stored && stored.revision >= saved.revision) {
    if (stored.writer === saved.writer) return id;
    id = forkId;
  }
  const assisted = saved.assisted || Boolean(stored?.assisted);
  await games.put({ ...withPar(saved, stored?.par), id, assisted });
  const isAdded = !(id === forkId ? fork : original);
  await amendList(transaction, id, { isOpen: !isFinished(saved), added: Number(isAdded) });
  if (isCurrent) await transaction.objectStore("notes").put(id, currentNote(saved.game));
  return id;
}

/**
 * Returns the id that the game is stored under, or nothing if storage is blocked or full.
 * A transaction dies with its tab, so the entry first goes to localStorage, which is written at once.
 */
export async function writeGame(entry: Entry): Promise<string | undefined> {
  const { saved, timeOnly } = entry;
  const key = `${JOURNAL}${timeOnly ? "time" : "game"} ${saved.id} ${saved.writer}`;
  const text = JSON.stringify(entry);
  writeText(key, text);
  if (!timeOnly) unsaved.set(saved.id, entry);
  try {
    const id = await changeGames((transaction) => put(transaction, JSON.parse(text)));
    if (readText(key) === text) removeText(key);
    if (unsaved.get(saved.id) === entry) unsaved.delete(saved.id);
    if (!timeOnly) tellOtherTabs(id);
    wrote.send("saved");
    for (const earlier of [...unsaved.values()])
      if (failed.delete(earlier)) void writeGame(earlier);
    return id;
  } catch (error) {
    failed.add(entry);
    wrote.send((error as Error | null)?.name === "VersionError" ? "newer" : "failed");
    return undefined;
  }
}

/**
 * Gives a deal's par to its games that lack it. Their revisions stay, because every tab finds the
 * same par, and so there is nothing to clash over.
 */
export async function writePar({ game, start }: Deal, par: Par | null): Promise<void> {
  for (const entry of unsaved.values()) {
    const { saved } = entry;
    if (saved.game === game && saved.start === start) entry.saved = withPar(saved, par);
  }
  const fill = async (transaction: GamesTransaction): Promise<void> => {
    const games = transaction.objectStore("games");
    const found = await games.index("start").getAll([game, start]);
    const lacking = found.filter((one) => isSavedGame(one) && one.par === undefined);
    await Promise.all(lacking.map((saved) => games.put({ ...saved, par })));
  };
  await ifStored(() => changeGames(fill));
}

/** The player has been shown how a deal was lost: its games that are not won become assisted. */
export async function writeHelp({ game, start }: Deal): Promise<void> {
  const mark = async (transaction: GamesTransaction): Promise<SavedGame[]> => {
    const games = transaction.objectStore("games");
    const found = await games.index("start").getAll([game, start]);
    const unaided = found.filter((one) => isSavedGame(one) && !one.win && !one.assisted);
    for (const saved of unaided) {
      await games.put({
        ...saved,
        assisted: true,
        revision: saved.revision + 1,
        writer: "puzzles",
      });
    }
    return unaided;
  };
  for (const { id } of (await ifStored(() => changeGames(mark))) ?? []) tellOtherTabs(id);
}

/** Finishes the writes of tabs that were closed too soon. Writing one twice changes nothing. */
export async function recoverWrites(): Promise<void> {
  for (const key of keysFrom(JOURNAL).sort()) {
    const [entry, text] = [readJson(key), readText(key)];
    if (text === undefined || (isObject(entry) && isNewer(entry.saved))) continue;
    const isWhole = isObject(entry) && isSavedGame(entry.saved);
    const kept = await ifStored<unknown>((stored) =>
      isWhole
        ? changeGames((transaction) => put(transaction, entry as unknown as Entry))
        : stored.add("damaged", text),
    );
    if (kept && readText(key) === text) removeText(key);
  }
}

/** Drops a deal that was never played or helped with, unless another tab has done so since. */
export async function discardIfUntouched({ id, writer }: SavedGame): Promise<void> {
  const isUntouched = (found: unknown): boolean =>
    isSavedGame(found) && !isStarted(found) && !found.assisted;
  if (isUntouched(unsaved.get(id)?.saved)) {
    unsaved.delete(id);
    removeText(`${JOURNAL}game ${id} ${writer}`);
  }
  const drop = async (transaction: GamesTransaction): Promise<void> => {
    const games = transaction.objectStore("games");
    if (!isUntouched(await games.get(id))) return;
    await games.delete(id);
    await amendList(transaction, id, { isOpen: false, added: -1 });
  };
  await ifStored(() => changeGames(drop));
}
