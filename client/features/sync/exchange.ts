/** One request that sends this device's changes to the copy, and merges those that come back. */
import * as v from "valibot";
import { fingerprint } from "../../lib/fingerprint.ts";
import { callApi, type Reply } from "../../site/api.ts";
import { type Changes, store } from "../../store/changes.ts";
import type { CopyState } from "../../store/database.ts";
import { canonical, groupSnapshots, mainId } from "../../store/merge.ts";
import { isSavedGame, type SavedGame } from "../../store/saved-game.ts";
import { restoreSettings, type StoredSettings, sharedSettings } from "../../store/settings.ts";
import { noteExchange, readUnsent, type Unsent } from "../../store/unsent.ts";
import { parseJson } from "../../store/web-storage.ts";

/** Within the API's limits, with room for the settings. */
const MOST_CHANGES = 150;
const MOST_BYTES = 120_000;

const Change = v.object({
  games: v.optional(v.array(v.custom<SavedGame>(isSavedGame)), []),
  records: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  settings: v.optional(v.record(v.string(), v.unknown())),
});

interface Answer {
  changes: string[];
  cursor: string;
  more: boolean;
  restarted: boolean;
}

export interface Exchanged {
  /** What this device lacked. */
  news: Changes;
  /** Another exchange has more to carry. */
  more: boolean;
}

/** A text for each game and each record, under a key that is the same on every device. */
function textsOf({ games, records }: Changes): [string, string][] {
  const keyed = (name: string, change: object): [string, string] => [
    fingerprint(name),
    canonical(change),
  ];
  return [
    ...groupSnapshots(games).map((snapshots) =>
      keyed(mainId(snapshots[0]?.id ?? ""), { games: snapshots }),
    ),
    ...records.map((record) => keyed(record[0], { records: [record] })),
  ];
}

/** As many as fit in a request. One that would not fit alone is passed over, or none could follow. */
function fill(unsent: Unsent[]): { sent: Unsent[]; changes: Record<string, string> } {
  const [sent, texts]: [Unsent[], [string, string][]] = [[], []];
  let room = MOST_BYTES;
  for (const one of unsent) {
    const own = textsOf(one);
    const { size } = new Blob([JSON.stringify(own)]);
    if (size <= MOST_BYTES) {
      room -= size;
      if (room < 0) break;
      texts.push(...own);
    }
    sent.push(one);
  }
  return { sent, changes: Object.fromEntries(texts) };
}

export const hasNewSettings = ({ settings }: CopyState): boolean =>
  canonical(settings) !== canonical(sharedSettings());

/** They first take in those sent last, which they replace, in case only localStorage was cleared. */
function settingsToSend(state: CopyState): StoredSettings | undefined {
  if (!hasNewSettings(state)) return undefined;
  if (state.settings) restoreSettings(state.settings);
  return sharedSettings();
}

/** With `sends` false it only fetches. Rejects if the browser's storage fails. */
export async function exchange({ sends }: { sends: boolean }): Promise<Reply<Exchanged>> {
  const [state, unsent] = await readUnsent(MOST_CHANGES);
  if (state?.link !== "linked")
    return { ok: true, body: { news: { games: [], records: [] }, more: false } };
  // With no cursor, everything is about to be marked as unsent anyway.
  const maySend = sends && Boolean(state.cursor);
  const { sent, changes } = fill(maySend ? unsent : []);
  const settings = maySend ? settingsToSend(state) : undefined;
  if (settings) changes.settings = canonical({ settings });
  const body = { cursor: state.cursor ?? "", changes };
  const reply = await callApi<Answer>("POST", "copy/changes", { body });
  if (!reply.ok) return reply;
  const { cursor, more, restarted } = reply.body;
  const read = v.safeParse(v.array(Change), reply.body.changes.map(parseJson));
  if (!read.success) return { ok: false, error: "newer", temporary: false, waitMs: 0 };

  const games = read.output.flatMap((change) => change.games);
  const records = read.output.flatMap((change) => change.records);
  const news = await store({ games, records }, { isFromCopy: true });
  for (const change of read.output) if (change.settings) restoreSettings(change.settings);
  const hasLeftovers = restarted || sent.length < unsent.length || sent.length === MOST_CHANGES;
  const after = {
    link: state.link,
    cursor,
    settings: restarted ? undefined : (settings ?? state.settings),
    savedAt: hasLeftovers ? state.savedAt : Date.now(),
  };
  await noteExchange(state, after, { sent, lacksAll: restarted });
  return { ok: true, body: { news, more: more || (sends && hasLeftovers) } };
}

/** For a page that may be closing: it waits for no storage, and the request outlives the page. */
export function sendAtOnce(changes: Changes): void {
  const body = { changes: Object.fromEntries(textsOf(changes)) };
  void callApi("POST", "copy/changes", { body, keepalive: true });
}
