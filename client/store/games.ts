/** Finds games, among those stored and those that this tab has yet to store. */
import { Signal } from "../lib/signal.ts";
import { rangeOfGame, withoutIndex } from "./changes.ts";
import { ifStored, inTransaction, type Reading, type Row } from "./database.ts";
import { mainId, mergeGames } from "./merge.ts";
import {
  type Deal,
  freshGame,
  isFinished,
  isOnDeal,
  isSavedGame,
  isStarted,
  newestFirst,
  type SavedGame,
} from "./saved-game.ts";
import { saveGame, unsaved } from "./saving.ts";
import { isValid } from "./validity.ts";

/** A game that was looked for is there, and cannot be opened. */
export const foundDamaged = new Signal();

const gamesIn = (reading: Reading) => reading.objectStore("games");

async function find(
  query: (games: ReturnType<typeof gamesIn>) => Promise<Row[]>,
  fits: (saved: SavedGame) => boolean,
): Promise<SavedGame[]> {
  const stored: SavedGame[] = [];
  for (const row of (await ifStored((reading) => query(gamesIn(reading)))) ?? []) {
    if (isSavedGame(row as unknown)) stored.push(withoutIndex(row));
    else await moveAside(row);
  }
  const { games } = unsaved();
  return (games.length ? mergeGames([...stored, ...games]) : stored).filter(fits);
}

/** A damaged game is kept, whole, where nothing tries to open it. */
async function moveAside(row: Row): Promise<void> {
  foundDamaged.send();
  await inTransaction(async (transaction) => {
    await transaction.objectStore("damaged").add(withoutIndex(row));
    await transaction.objectStore("games").delete(row.id);
  }).catch(() => undefined);
}

/** A game and its variants, each checked move by move. */
export async function loadSnapshots(id: string): Promise<SavedGame[]> {
  const snapshots = await find(
    (games) => games.getAll(rangeOfGame(id)),
    (saved) => mainId(saved.id) === mainId(id),
  );
  const damaged = snapshots.filter((saved) => !isValid(saved as unknown));
  await Promise.all(damaged.map(moveAside));
  return snapshots.filter((saved) => !damaged.includes(saved));
}

export const loadGame = async (id: string): Promise<SavedGame | undefined> =>
  (await loadSnapshots(id)).find((saved) => saved.id === id);

/** The games of every kind that are neither won nor given up. No other game is read. */
export const unfinishedGames = (): Promise<SavedGame[]> =>
  find(
    (games) => games.index("unfinished").getAll(),
    (saved) => !isFinished(saved),
  );

/** Every game on this deal or board, the newest first. */
export async function gamesOn(deal: Deal): Promise<SavedGame[]> {
  const games = await find(
    (all) => all.index("deal").getAll([deal.game, deal.start]),
    (saved) => isOnDeal(saved, deal),
  );
  return games.sort(newestFirst);
}

/** The games of this kind in which a move was made. With `numbers`, only on those deals. */
export function playedGames(game: string, numbers?: [number, number]): Promise<SavedGame[]> {
  // An array sorts after every number and every board.
  const [first, last] = numbers ?? [0, []];
  const isInRange = ({ start }: Deal): boolean =>
    !numbers || (Number(start) >= numbers[0] && Number(start) <= numbers[1]);
  return find(
    (all) => all.index("deal").getAll(IDBKeyRange.bound([game, first], [game, last])),
    (saved) => saved.game === game && isStarted(saved) && isInRange(saved),
  );
}

/** Help belongs to the deal. If it has no game yet, one that is never played holds the mark. */
export async function noteHelp(deal: Deal): Promise<void> {
  const games = await gamesOn(deal);
  if (!games.length) games.push(freshGame(deal, { leftAt: Date.now() }));
  const unaided = games.filter(({ assisted }) => !assisted);
  await Promise.all(unaided.map((saved) => saveGame({ ...saved, assisted: true })));
}
