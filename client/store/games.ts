/** Finds games, among those stored and those that this tab has yet to store. */
import type { Engine } from "../engine/engine.ts";
import type { Start } from "../engine/types.ts";
import { resumedTimes } from "../features/play/resumed.ts";
import { Signal } from "../lib/signal.ts";
import { changeGames, type GamesTransaction, ifStored } from "./database.ts";
import { currentNote, readList } from "./open-games.ts";
import { isSavedGame, isStarted, isUnderWay, newestFirst, type SavedGame } from "./saved-game.ts";
import { isNewer, isSound } from "./soundness.ts";
import { unsaved } from "./writing.ts";

/** A game that was looked for is there, and cannot be opened. */
export const unreadable = new Signal<"damaged" | "newer">();

function withUnsaved(stored: unknown[] = []): SavedGame[] {
  const games = [...stored, ...[...unsaved.values()].map(({ saved }) => saved)];
  const readable = games.filter(isSavedGame).filter((saved) => !isNewer(saved));
  return [...new Map(readable.map((saved) => [saved.id, saved])).values()];
}

/** The game with this id. A damaged one is moved aside, whole. */
export async function loadGame(engine: Engine, id: string): Promise<SavedGame | undefined> {
  const stored: unknown = await ifStored((database) => database.get("games", id));
  const found = unsaved.get(id)?.saved ?? stored;
  if (found === undefined || isSound(engine, found)) return found;
  unreadable.send(isNewer(found) ? "newer" : "damaged");
  const moveAside = async (transaction: GamesTransaction): Promise<void> => {
    await transaction.objectStore("damaged").add(found);
    await transaction.objectStore("games").delete(id);
  };
  if (!isNewer(found)) await ifStored(() => changeGames(moveAside));
  return undefined;
}

/** The games of every kind that are begun and not finished, the one last played first. */
export async function gamesUnderWay(): Promise<SavedGame[]> {
  const stored = await ifStored(() => changeGames(readList));
  const resumedAt = resumedTimes();
  if (stored?.some(isNewer)) unreadable.send("newer");
  const playedAt = ({ id, updatedAt }: SavedGame): number =>
    Math.max(updatedAt, resumedAt.get(id) ?? 0);
  return withUnsaved(stored)
    .filter(isUnderWay)
    .sort((a, b) => playedAt(b) - playedAt(a));
}

/** The game of this kind that was last dealt. */
export async function lastDealt(engine: Engine, game: string): Promise<SavedGame | undefined> {
  const id = await ifStored((database) => database.get("notes", currentNote(game)));
  return typeof id === "string" ? loadGame(engine, id) : undefined;
}

/** Every game on this deal or board, the newest first. */
export async function gamesOn(game: string, start: Start): Promise<SavedGame[]> {
  const stored = await ifStored((all) => all.getAllFromIndex("games", "start", [game, start]));
  return withUnsaved(stored)
    .filter((saved) => saved.game === game && saved.start === start)
    .sort(newestFirst);
}

/** The games played on the deals numbered from `first` to `last`. No other game is read. */
export async function gamesBetween(
  game: string,
  first: number,
  last: number,
): Promise<SavedGame[]> {
  const stored = await ifStored((all) =>
    all.getAllFromIndex("games", "start", IDBKeyRange.bound([game, first], [game, last])),
  );
  const isBetween = (start: Start): boolean => Number(start) >= first && Number(start) <= last;
  return withUnsaved(stored).filter(
    (saved) => saved.game === game && isStarted(saved) && isBetween(saved.start),
  );
}

/** Every game of this kind in which a move was made. */
export async function playedGames(game: string): Promise<SavedGame[]> {
  const stored = await ifStored((database) => database.getAllFromIndex("games", "game", game));
  return withUnsaved(stored).filter((saved) => saved.game === game && isStarted(saved));
}
