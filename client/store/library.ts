/** Finds stored games. With storage blocked it finds none. */
import type { Engine } from "../engine/engine.ts";
import type { Start } from "../engine/types.ts";
import { Signal } from "../shell/signal.ts";
import { ifStored } from "./database.ts";
import { isSavedGame, type SavedGame } from "./saved-game.ts";
import { isSound } from "./soundness.ts";
import { readText, writeText } from "./web-storage.ts";
import { currentNote } from "./writing.ts";

export const foundDamage = new Signal();

const tabKey = (game: string): string => `docena.tab ${game}`;

/** So that a reload keeps this tab's game, whatever other tabs have started. */
export function rememberInTab({ game, id }: SavedGame): void {
  writeText(tabKey(game), id, "sessionStorage");
}

export const forgetInTab = (game: string): void => writeText(tabKey(game), "", "sessionStorage");

/** The game with this id. A damaged one is moved aside, whole, and reported. */
export async function loadGame(engine: Engine, id: string): Promise<SavedGame | undefined> {
  return ifStored(async (database) => {
    const found: unknown = await database.get("games", id);
    if (found === undefined || isSound(engine, found)) return found;
    foundDamage.send();
    const transaction = database.transaction(["games", "damaged"], "readwrite");
    await Promise.all([
      transaction.objectStore("damaged").add(found),
      transaction.objectStore("games").delete(id),
      transaction.done,
    ]);
    return undefined;
  });
}

/** The game in progress: this tab's, or else the one last played in any tab. */
export async function currentGame(engine: Engine, game: string): Promise<SavedGame | undefined> {
  const noted = await ifStored((database) => database.get("notes", currentNote(game)));
  const [own, shared] = [readText(tabKey(game), "sessionStorage"), noted];
  for (const id of new Set([own, shared])) {
    const saved = typeof id === "string" ? await loadGame(engine, id) : undefined;
    if (saved?.game === game && !saved.leftAt) return saved;
  }
  return undefined;
}

/** The game on this deal or board with this id, or else the latest that was not given up. */
export async function gameFrom(
  engine: Engine,
  game: string,
  start: Start,
  id?: string,
): Promise<SavedGame | undefined> {
  const found = await ifStored((stored) => stored.getAllFromIndex("games", "start", [game, start]));
  const kept = (found ?? []).filter((saved) => !saved.leftAt).sort(newestFirst);
  const chosen = kept.find((saved) => saved.id === id) ?? kept[0];
  return chosen && loadGame(engine, chosen.id);
}

export const newestFirst = (a: SavedGame, b: SavedGame): number => b.updatedAt - a.updatedAt;

/** Every game of this kind in which a move was made. */
export async function playedGames(game: string): Promise<SavedGame[]> {
  const found = await ifStored((database) => database.getAllFromIndex("games", "game", game));
  return (found ?? []).filter((saved) => isSavedGame(saved) && saved.startedAt !== undefined);
}

/** Drops a deal that was never played, unless another tab has played it since. */
export async function discardIfUnplayed(id: string): Promise<void> {
  await ifStored(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    const drop = async (): Promise<void> => {
      const found = await store.get(id);
      if (isSavedGame(found) && found.startedAt === undefined) await store.delete(id);
    };
    await Promise.all([drop(), done]);
  });
}
