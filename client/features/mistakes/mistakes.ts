/** The moves with which the player has lost games. */
import type { Position } from "../../engine/position.ts";
import type { Card, Move, Start, Why } from "../../engine/types.ts";
import { fingerprint } from "../../lib/fingerprint.ts";
import { gamesUnderWay } from "../../store/games.ts";
import { addRecord, readRecords } from "../../store/records.ts";
import { isAmount, isStart, isText, optional, shaped } from "../../store/shapes.ts";

export const MISTAKE_PREFIX = "mistake ";

export interface OwnMistake {
  game: string;
  /** The position before the move. */
  board: string;
  move: Move;
  kind: string;
  /** The card that the move trapped. */
  card: Card;
  /** How many moves would have freed it. */
  length: number;
  at: number;
  /** The deal, if the player has not been shown this mistake: to show it is then help. */
  start?: Start;
}

const OWN_MISTAKE = shaped({
  game: isText,
  board: isText,
  move: isText,
  kind: isText,
  card: isText,
  length: isAmount,
  at: isAmount,
  start: optional(isStart),
});

/** The same move from the same position counts once, however often it is noted. */
export function noteMistake(
  before: Position,
  move: Move,
  { kind, card, moves: { length } }: Why,
  origin: Pick<OwnMistake, "at" | "start"> = { at: Date.now() },
): Promise<void> {
  const [game, { board }] = [before.game.name, before];
  const mistake: OwnMistake = { game, board, move, kind, card, length, ...origin };
  return addRecord(`${MISTAKE_PREFIX}${game} ${fingerprint(board)} ${move}`, mistake);
}

/** Those that would give away a game that is being played without help are withheld. */
export async function mistakesIn(
  game: string,
): Promise<Record<"shown" | "withheld", OwnMistake[]>> {
  const [mistakes, underWay] = await Promise.all([
    readRecords<OwnMistake>(`${MISTAKE_PREFIX}${game} `, OWN_MISTAKE),
    gamesUnderWay(),
  ]);
  const unaided = underWay.filter((saved) => saved.game === game && !saved.assisted);
  const withheld = mistakes.filter(({ start }) => unaided.some((saved) => saved.start === start));
  return { shown: mistakes.filter((one) => !withheld.includes(one)), withheld };
}
