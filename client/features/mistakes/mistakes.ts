/** The moves with which the player has lost games. */
import * as v from "valibot";
import type { Start as Dealt } from "../../engine/types.ts";
import { fingerprint } from "../../lib/fingerprint.ts";
import { unfinishedGames } from "../../store/games.ts";
import { addRecord, readRecords } from "../../store/records.ts";
import { isStarted } from "../../store/saved-game.ts";
import { Amount, Start } from "../../store/shapes.ts";
import { localDate } from "../daily/dates.ts";

const OwnMistake = v.object({
  game: v.string(),
  /** The position before the move. */
  board: v.string(),
  move: v.string(),
  kind: v.string(),
  /** The card for its puzzle to free, and how many moves that takes. Klondike has no card. */
  card: v.string(),
  length: Amount,
  at: Amount,
  /** The deal, on which to show this mistake is help. */
  start: v.optional(Start),
  /** As in the line where it was found: see losses.ts. Earlier releases wrote none of these. */
  begun: v.optional(Amount),
  told: v.optional(v.boolean()),
  fresh: v.optional(v.boolean()),
});
export type OwnMistake = v.InferOutput<typeof OwnMistake>;

export interface Mistakes {
  /** One for each time that a mistake was made, the oldest first. */
  shown: OwnMistake[];
  /** Those that would tell of a loss in a game that is being played without help. */
  withheld: OwnMistake[];
  /** The deals of such games. */
  unaided: Set<Dealt | undefined>;
}

/** `line` is the id of the line in which it was found. */
export function addMistake(mistake: OwnMistake, line: string): Promise<void> {
  const { game, board, move } = mistake;
  return addRecord(`mistake ${game} ${fingerprint(board)} ${move} ${line}`, mistake);
}

/** A record that names no game belongs to any that had begun by its time. */
function isSameGame(a: OwnMistake, b: OwnMistake): boolean {
  if (a.begun === undefined) return (b.begun ?? 0) <= a.at;
  return b.begun === undefined ? a.begun <= b.at : a.begun === b.begun;
}

const dayOf = ({ at }: OwnMistake): string => localDate(new Date(at));

/** One move may be found in several lines. It counts again in another game, or on another day. */
function eachTime(records: OwnMistake[]): OwnMistake[] {
  const times = new Map<string, OwnMistake[]>();
  for (const record of records.sort((a, b) => a.at - b.at)) {
    const key = record.board + record.move;
    const earlier = times.get(key) ?? [];
    const same = earlier.find(
      (one) => isSameGame(one, record) && (!record.fresh || dayOf(one) === dayOf(record)),
    );
    if (!same) times.set(key, [...earlier, record]);
    else if (record.length < same.length) [same.card, same.length] = [record.card, record.length];
  }
  return [...times.values()].flat().sort((a, b) => a.at - b.at);
}

export async function mistakesIn(game: string): Promise<Mistakes> {
  const [records, unfinished] = await Promise.all([
    readRecords(`mistake ${game} `, OwnMistake),
    unfinishedGames(),
  ]);
  const unaided: Mistakes["unaided"] = new Set(
    unfinished
      .filter((saved) => saved.game === game && isStarted(saved) && !saved.assisted)
      .map(({ start }) => start),
  );
  const known = new Set(records.filter(({ told }) => told).map(({ board }) => board));
  const isSecret = ({ start, board }: OwnMistake): boolean =>
    unaided.has(start) && !known.has(board);
  const times = eachTime(records);
  return {
    shown: times.filter((one) => !isSecret(one)),
    withheld: times.filter(isSecret),
    unaided,
  };
}
