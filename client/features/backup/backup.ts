/** Moves everything to another device through one file: see docs/formats.md. */
import * as v from "valibot";
import type { Problem } from "../../engine/types.ts";
import { yieldToBrowser } from "../../lib/yield.ts";
import { config } from "../../site/config.ts";
import { type Changes, keysOf, outdated, store, withoutIndex } from "../../store/changes.ts";
import { ifStored, type Reading, read } from "../../store/database.ts";
import { mergeGames } from "../../store/merge.ts";
import { recordsAmong, recordTexts } from "../../store/records.ts";
import { isSavedGame, isUntouched, SAVE_VERSION, type SavedGame } from "../../store/saved-game.ts";
import { unsaved } from "../../store/saving.ts";
import { restoreSettings, sharedSettings } from "../../store/settings.ts";
import { isValid } from "../../store/validity.ts";
import { parseJson } from "../../store/web-storage.ts";

const FORMAT = "docena-backup";
const VERSION = 1;
const LIMIT_MB = 100;
const GAMES_BETWEEN_PAUSES = 200;

const Backup = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  games: v.array(v.unknown()),
  notes: v.record(v.string(), v.string()),
  settings: v.record(v.string(), v.unknown()),
  /** Carried so that it can be mended by hand; a restore leaves it in the file. */
  damaged: v.optional(v.array(v.unknown())),
});
export type Backup = Omit<v.InferOutput<typeof Backup>, "games"> & { games: SavedGame[] };

async function findInvalid(games: unknown[]): Promise<Set<unknown>> {
  const invalid = new Set();
  for (const [index, saved] of games.entries()) {
    if (!isValid(saved)) invalid.add(saved);
    if ((index + 1) % GAMES_BETWEEN_PAUSES === 0) await yieldToBrowser();
  }
  return invalid;
}

/** It includes the games and records that could not be stored, which most need it. */
export async function makeBackup(): Promise<Backup> {
  const query = (all: Reading) =>
    Promise.all([all.objectStore("games").getAll(), all.objectStore("damaged").getAll()]);
  const pending = unsaved();
  const contents = await (keysOf(pending).length ? ifStored(query) : read(query));
  const [rows = [], damaged = []] = contents ?? [];
  const invalid = await findInvalid(rows);
  const stored = rows.filter((row) => !invalid.has(row)).map(withoutIndex);
  return {
    format: FORMAT,
    version: VERSION,
    games: mergeGames([...stored, ...pending.games]),
    notes: Object.fromEntries(await recordTexts("")),
    settings: sharedSettings(),
    damaged: [...damaged, ...invalid],
  };
}

/** Notepad may have saved the file again as UTF-16. */
function decode(bytes: Uint8Array): string {
  const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[bytes.subarray(0, 2).join()] ?? "utf-8").decode(bytes);
}

const isNewer = (saved: unknown): boolean =>
  Object(saved).version > SAVE_VERSION ||
  (isSavedGame(saved) && !config.games.some(({ name }) => name === saved.game));

/** The backup, checked whole, or a key of the `backup` catalogue that says what is wrong. */
export async function readBackup(file: Blob): Promise<Backup | Problem> {
  const problem = (code: string, details = {}): Problem => ({ code, details });
  if (file.size > LIMIT_MB * 1e6) return problem("too-big", { limit: LIMIT_MB });
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (!text.includes(FORMAT)) return problem("wrong-file");
  const found = parseJson(text);
  if (Object(found).version > VERSION) return problem("newer");
  if (!v.is(Backup, found)) return problem("damaged");
  const invalid = [...(await findInvalid(found.games))];
  if (invalid.some(isNewer)) return problem("newer");
  const number = found.games.indexOf(invalid[0]) + 1;
  return invalid.length ? problem("bad-game", { number }) : (found as Backup);
}

/** Returns what was new. */
export async function restoreBackup({ games, notes, settings }: Backup): Promise<Changes> {
  // A deal that only lay on the other table should not turn up on this one.
  const played = games.filter((saved) => !isUntouched(saved));
  const news = await store({ games: played, records: recordsAmong(Object.entries(notes)) });
  restoreSettings(settings);
  outdated.send(keysOf(news));
  return news;
}
