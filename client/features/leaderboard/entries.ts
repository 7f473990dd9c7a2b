/** What this browser knows of its own entries in the leaderboards: see docs/formats.md. */

import * as v from "valibot";
import { randomId } from "../../lib/random.ts";
import { addFirstRecord, readRecords } from "../../store/records.ts";
import { unsaved } from "../../store/saving.ts";

/** A game and a date, such as `klondike 2026-12-25`. */
export type Contest = `${string} ${string}`;

const Secret = v.object({ secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)) });

/** Usually one at most. A backup may bring another device's, and that entry is ours too. */
export const secretsOf = async (contest: Contest): Promise<string[]> =>
  (await readRecords(`secret ${contest} `, Secret)).map(({ secret }) => secret);

/** Each contest has its own secret, so that the leaderboards do not tie a player's days together. */
export async function claimSecret(
  contest: Contest,
): Promise<{ secret: string; isStored: boolean }> {
  const prefix = `secret ${contest} `;
  const [known = randomId()] = await secretsOf(contest);
  await addFirstRecord(prefix, prefix + known, { secret: known });
  const [secret = known] = await secretsOf(contest);
  return { secret, isStored: !unsaved().records.some(([key]) => key === prefix + secret) };
}
