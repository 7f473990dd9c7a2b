/** Keeps the list of open games. It does an index's job, which would need a new database version. */
import type { GamesTransaction, OpenGames } from "./database.ts";
import { isFinished, type SavedGame } from "./saved-game.ts";
import { isObject } from "./shapes.ts";

const NOTE = "open games";

async function storedList(transaction: GamesTransaction): Promise<OpenGames | undefined> {
  const list = await transaction.objectStore("notes").get(NOTE);
  return isObject(list) && Array.isArray(list.ids) ? (list as unknown as OpenGames) : undefined;
}

/** Makes the list from every stored game. Of two with one id, the second counts. */
export async function listAgain(
  transaction: GamesTransaction,
  games: SavedGame[],
): Promise<OpenGames> {
  const byId = new Map(games.map((saved) => [saved.id, saved]));
  const open = [...byId.values()].filter((saved) => !isFinished(saved));
  const list = { count: byId.size, ids: open.map(({ id }) => id) };
  await transaction.objectStore("notes").put(list, NOTE);
  return list;
}

export const currentNote = (game: string): string => `current ${game}`;

/** The open games, as they are stored. */
export async function readList(transaction: GamesTransaction): Promise<unknown[]> {
  const [games, notes] = [transaction.objectStore("games"), transaction.objectStore("notes")];
  const read = (ids: string[]) => Promise.all(ids.map((id) => games.get(id)));
  const [list, count, current] = await Promise.all([
    storedList(transaction),
    games.count(),
    notes.getAll(IDBKeyRange.bound(currentNote(""), currentNote("~"))),
  ]);
  const ids = list?.ids ?? [];
  const [stored, dealt] = await Promise.all([read(ids), read(current.map(String))]);
  // The first release keeps no list. These are the traces that its changes leave.
  const isUnlisted = (saved?: SavedGame) => saved && !isFinished(saved) && !ids.includes(saved.id);
  if (list?.count === count && stored.every(Boolean) && !dealt.some(isUnlisted)) return stored;
  const all = await games.getAll();
  const open = new Set((await listAgain(transaction, all)).ids);
  return all.filter(({ id }) => open.has(id));
}

/** Notes that a game is open or not, and that `added` more games are stored. */
export async function amendList(
  transaction: GamesTransaction,
  id: string,
  { isOpen, added }: { isOpen: boolean; added: number },
): Promise<void> {
  const list = await storedList(transaction);
  if (!list || (!added && isOpen === list.ids.includes(id))) return;
  list.count += added;
  list.ids = list.ids.filter((other) => other !== id).concat(isOpen ? [id] : []);
  await transaction.objectStore("notes").put(list, NOTE);
}
