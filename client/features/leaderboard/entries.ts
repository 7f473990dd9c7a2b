/** What this browser knows of its own entries in the leaderboards: see docs/formats.md. */
import { fingerprint } from "../../lib/fingerprint.ts";
import { randomId } from "../../lib/random.ts";
import { changeGames, type GamesTransaction, ifStored } from "../../store/database.ts";
import { addRecord, readRecords } from "../../store/records.ts";
import type { Win } from "../../store/saved-game.ts";

/** A game and a date, such as `klondike 2026-12-25`. */
export type Contest = `${string} ${string}`;

const ENTRY = "entry ";

export const entryKey = (contest: Contest): string => ENTRY + contest;

const isSecret = (value: unknown): value is string =>
  typeof value === "string" && /^[0-9a-f]{32}$/.test(value);

/** Usually one at most. A backup may bring another device's, and that entry is ours too. */
export async function secretsOf(contest: Contest): Promise<string[]> {
  const own = await ifStored((database) => database.get("notes", entryKey(contest)));
  const others = await readRecords<{ secret: string }>(`secret ${contest} `, () => true);
  return [...new Set([own, ...others.map(({ secret }) => secret)].filter(isSecret))];
}

/**
 * A contest's secret, made in one transaction so that two tabs get the same. Each contest has its
 * own, so that the server cannot tie a player's days together.
 */
export async function claimSecret(
  contest: Contest,
): Promise<{ secret: string; isStored: boolean }> {
  const [known] = await secretsOf(contest);
  const fresh = known ?? randomId();
  const claim = async (transaction: GamesTransaction): Promise<string> => {
    const notes = transaction.objectStore("notes");
    const found = await notes.get(entryKey(contest));
    if (isSecret(found)) return found;
    await notes.put(fresh, entryKey(contest));
    return fresh;
  };
  const secret = await ifStored(() => changeGames(claim));
  if (secret) return { secret, isStored: true };
  // A record waits in localStorage, or at worst in this tab, until the database takes it.
  await addRecord(`secret ${contest} ${fresh}`, { secret: fresh });
  return { secret: fresh, isStored: false };
}

/** A backup's notes, with each secret also as a record, which no note of this browser's hides. */
export const withSecretRecords = (notes: [string, string][]): [string, string][] =>
  notes.concat(
    notes
      .filter(([key, secret]) => key.startsWith(ENTRY) && isSecret(secret))
      .map(([key, secret]) => [
        `secret ${key.slice(ENTRY.length)} ${secret}`,
        JSON.stringify({ version: 1, secret }),
      ]),
  );

/** The server took this win for the solver's own, so it is not to be offered as unaided again. */
export function noteAssisted(contest: Contest, { moves }: Win): Promise<void> {
  const line = fingerprint(moves);
  return addRecord(`assisted ${contest} ${line}`, { line });
}

/** Those of `wins` that the server counted as assisted, though they had no help here. */
export async function countedAssisted(contest: Contest, wins: Win[]): Promise<Win[]> {
  const noted = await readRecords<{ line: string }>(`assisted ${contest} `, () => true);
  return wins.filter(
    (win) => !win.assisted && noted.some((n) => n.line === fingerprint(win.moves)),
  );
}
