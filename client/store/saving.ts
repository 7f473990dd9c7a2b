/**
 * Saves this tab's changes. A transaction dies with its tab, so each change first goes to a journal
 * in localStorage, which is written at once.
 */
import * as v from "valibot";
import { randomId } from "../lib/random.ts";
import { Signal } from "../lib/signal.ts";
import { type Changes, store } from "./changes.ts";
import { mainId, mergeGames } from "./merge.ts";
import { isSavedGame, type SavedGame } from "./saved-game.ts";
import { keysFrom, readJson, readText, removeText, writeText } from "./web-storage.ts";

const JOURNAL = "docena.unsaved ";
const TAB = randomId();
const Entry = v.object({
  games: v.array(v.custom<SavedGame>(isSavedGame)),
  records: v.array(v.tuple([v.string(), v.string()])),
});

/** How a write went. `newer` means that a later release has upgraded the database. */
export const wrote = new Signal<"saved" | "failed" | "newer">();

/** A change of this tab's, at the moment when it is made. */
export const saving = new Signal<Changes>();

/** By their key in the journal. With storage blocked, these are all the player's games. */
const pending = new Map<string, Changes>();

/** The changes that the database does not have yet. */
export function unsaved(): Changes {
  const entries = [...pending.values()];
  return {
    games: entries.flatMap(({ games }) => games),
    records: entries.flatMap(({ records }) => records),
  };
}

/** Tries every change that is pending. Merging one twice changes nothing. */
async function write(): Promise<void> {
  const sent = [...pending];
  try {
    await store(unsaved());
    for (const [key, entry] of sent.filter(([key, entry]) => pending.get(key) === entry)) {
      pending.delete(key);
      if (readText(key) === JSON.stringify(entry)) removeText(key);
    }
    wrote.send("saved");
  } catch (error) {
    wrote.send((error as Error | null)?.name === "VersionError" ? "newer" : "failed");
  }
}

let scheduled: Promise<void> | undefined;

/** The changes of one task share a transaction. */
function flush(): Promise<void> {
  scheduled ??= Promise.resolve().then(() => {
    scheduled = undefined;
    return write();
  });
  return scheduled;
}

function save(name: string, { games = [], records = [] }: Partial<Changes>): Promise<void> {
  const key = `${JOURNAL}${name} ${TAB}`;
  const earlier = pending.get(key);
  const entry = {
    games: mergeGames([...(earlier?.games ?? []), ...games]),
    records: earlier?.records ?? records,
  };
  pending.set(key, entry);
  writeText(key, JSON.stringify(entry));
  saving.send({ games, records });
  return flush();
}

export const saveGame = (saved: SavedGame): Promise<void> =>
  save(mainId(saved.id), { games: [saved] });

export const saveRecord = (key: string, text: string): Promise<void> =>
  save(key, { records: [[key, text]] });

/** Finishes the writes of tabs that were closed too soon. */
export async function recoverWrites(): Promise<void> {
  for (const key of keysFrom(JOURNAL).filter((key) => !key.endsWith(TAB))) {
    const entry = readJson(key);
    if (v.is(Entry, entry)) pending.set(key, entry);
  }
  if (pending.size) await flush();
}
