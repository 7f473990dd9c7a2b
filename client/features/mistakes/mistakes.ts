/** The moves with which the player has lost games. */
import * as v from "valibot";
import type { Line } from "../../engine/line.ts";
import type { Position } from "../../engine/position.ts";
import type { Move, SeenMistake, Why } from "../../engine/types.ts";
import { fingerprint } from "../../lib/fingerprint.ts";
import { unfinishedGames } from "../../store/games.ts";
import { addRecord, readRecords } from "../../store/records.ts";
import { isStarted } from "../../store/saved-game.ts";
import { Amount, Start } from "../../store/shapes.ts";

const OwnMistake = v.object({
  game: v.string(),
  /** The position before the move. */
  board: v.string(),
  move: v.string(),
  kind: v.string(),
  /** The card that the move trapped, and how many moves would have freed it. Klondike has no card. */
  card: v.string(),
  length: Amount,
  at: Amount,
  /** The deal, if the player has not been shown this mistake: to show it is then help. */
  start: v.optional(Start),
});
export type OwnMistake = v.InferOutput<typeof OwnMistake>;

/** The same move from the same position counts once, however often it is noted. */
export function noteMistake(
  before: Position,
  move: Move,
  { kind, card, moves: { length } }: Pick<Why, "card" | "moves"> & { kind: string },
  origin: Pick<OwnMistake, "at" | "start"> = { at: Date.now() },
): Promise<void> {
  const [game, { board }] = [before.game.name, before];
  const mistake: OwnMistake = { game, board, move, kind, card, length, ...origin };
  return addRecord(`mistake ${game} ${fingerprint(board)} ${move}`, mistake);
}

export async function noteSeenMistakes(
  line: Line,
  mistakes: SeenMistake[],
  origin?: Pick<OwnMistake, "at" | "start">,
): Promise<void> {
  for (const { step, kind, better } of mistakes) {
    const { position, nextMove = "" } = line.seek(step);
    await noteMistake(position, nextMove, { kind, card: "", moves: better }, origin);
  }
}

/** Those that would give away a game that is being played without help are withheld. */
export async function mistakesIn(
  game: string,
): Promise<Record<"shown" | "withheld", OwnMistake[]>> {
  const [mistakes, unfinished] = await Promise.all([
    readRecords(`mistake ${game} `, OwnMistake),
    unfinishedGames(),
  ]);
  const unaided = unfinished.filter(
    (saved) => saved.game === game && isStarted(saved) && !saved.assisted,
  );
  const withheld = mistakes.filter(({ start }) => unaided.some((saved) => saved.start === start));
  return { shown: mistakes.filter((one) => !withheld.includes(one)), withheld };
}
