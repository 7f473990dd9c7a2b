/** Keeps the list of open games. It does an index's job, which would need a new database version. */
import type { GamesTransaction, OpenGames } from "./database.ts";
import { isFinished, isObject, type SavedGame } from "./saved-game.ts";

const NOTE = "open games";

async function storedList(transaction: GamesTransaction): Promise<OpenGames | undefined> {
  const list = await transaction.objectStore("notes").get(NOTE);
  return isObject(list) && isObject(list.resumedAt) ? (list as unknown as OpenGames) : undefined;
}

/** Makes the list from every stored game. Of two with one id, the second counts. */
export async function listAgain(
  transaction: GamesTransaction,
  games: SavedGame[],
): Promise<OpenGames> {
  const before = (await storedList(transaction))?.resumedAt;
  const byId = new Map(games.map((saved) => [saved.id, saved]));
  const open = [...byId.values()].filter((saved) => !isFinished(saved));
  const resumedAt = Object.fromEntries(open.map(({ id }) => [id, before?.[id] ?? 0]));
  const list = { count: byId.size, resumedAt };
  await transaction.objectStore("notes").put(list, NOTE);
  return list;
}

export async function readList(transaction: GamesTransaction): Promise<OpenGames> {
  const games = transaction.objectStore("games");
  const [list, count] = await Promise.all([storedList(transaction), games.count()]);
  return list?.count === count ? list : listAgain(transaction, await games.getAll());
}

/** Notes that a game is open or not, and that `added` more games are stored. */
export async function amendList(
  transaction: GamesTransaction,
  id: string,
  { isOpen, added = 0, resumedAt }: { isOpen: boolean; added?: number; resumedAt?: number },
): Promise<void> {
  const list = await storedList(transaction);
  if (!list || (!added && !resumedAt && isOpen === id in list.resumedAt)) return;
  list.count += added;
  if (isOpen) list.resumedAt[id] = resumedAt ?? list.resumedAt[id] ?? 0;
  else delete list.resumedAt[id];
  await transaction.objectStore("notes").put(list, NOTE);
}
