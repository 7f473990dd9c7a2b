/**
 * A game with real cards, from a board that has unknown ones. The engine needs all 52, so a card
 * that nobody has seen stands in for each until the player names it. Each change gives another game.
 */
import { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import { cardMoved, DECK, DRAW, RANKS, rankOf, suitOf, UNKNOWN } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Advice, Card, Game, Move } from "../../engine/types.ts";

/** One piece of advice, and the cards that its last move showed. `at` counts the board's `??`. */
interface Leg extends Advice {
  named: { at: number; card: Card }[];
}

export interface RealGame {
  /** Kept, since asking again after a reload could give other moves than those already made. */
  legs: Leg[];
  /** How many moves of the last leg have been made. */
  step: number;
}

export const UNPLAYED: RealGame = { legs: [], step: 0 };

/** Where a game stands. */
export interface Standing {
  /** Its cursor is at the move to make. */
  line: Line;
  /** The card for each `??` of the board, named or not. */
  fillings: Card[];
  /** The stand-ins, which are also the cards that may still turn up. */
  unknown: Set<Card>;
  /** The next step: one move, or a run of draws. Empty when the advice has run out. */
  next: Move[];
  /** The cards that it shows, the top one last. */
  shown: Card[];
}

function fill(
  board: string,
  { legs }: RealGame,
): Omit<Standing, "line" | "next" | "shown"> & { start: string } {
  const named = new Map(legs.flatMap((leg) => leg.named).map(({ at, card }) => [at, card]));
  const isHome = (card: Card): boolean =>
    rankOf(card) <= RANKS.indexOf(board.charAt(board.indexOf(`${suitOf(card)}-`) + 2)) + 1;
  const spare = DECK.filter(
    (card) => !board.includes(card) && !isHome(card) && ![...named.values()].includes(card),
  );
  // The last card needs no asking.
  const unknown = new Set(spare.length > 1 ? spare : []);
  const fillings: Card[] = [];
  const start = board.replaceAll(UNKNOWN, () => {
    fillings.push(named.get(fillings.length) ?? (spare.pop() as Card));
    return fillings.at(-1) as Card;
  });
  return { start, fillings, unknown };
}

const movesOf = ({ legs }: RealGame): Move[] => legs.flatMap((leg) => leg.moves);

/** Where the step that holds this move begins. */
const stepStart = (moves: Move[], at: number): number =>
  moves[at] === DRAW ? moves.slice(0, at).findLastIndex((move) => move !== DRAW) + 1 : at;

function shownBy(move: Move, before: Position, after: Position): Card[] {
  if (move === DRAW) return after.cardsIn("waste").slice(before.cardsIn("waste").length);
  return after.cardsIn(before.slotOf(cardMoved(move))).slice(-1);
}

export function standing(game: Game, board: string, real: RealGame): Standing {
  const { start, fillings, unknown } = fill(board, real);
  const [moves, leg] = [movesOf(real), real.legs.at(-1)?.moves ?? []];
  const line = Line.of(game, start, moves, { cursor: moves.length - leg.length + real.step });
  const next = leg.filter((_, at) => stepStart(leg, at) === real.step);
  const [before, after] = line.positions.slice(line.cursor + next.length - 1) as [
    Position,
    Position,
  ];
  const last = next.at(-1);
  return { line, fillings, unknown, next, shown: last ? shownBy(last, before, after) : [] };
}

/** For a game that comes from storage. */
export function isPlayable(game: Game, board: string, real: RealGame): boolean {
  try {
    return engine.isLegal(engine.begin(game, fill(board, real).start), movesOf(real));
  } catch {
    return false;
  }
}

/** The stand-ins that must be named before the next step is done. */
export const asked = ({ shown, unknown }: Standing): Card[] =>
  shown.filter((card) => unknown.has(card));

/** The adviser has said that no move can show a card or win. */
export const isStuck = ({ legs }: RealGame): boolean => legs.at(-1)?.moves.length === 0;

export const withAdvice = ({ legs }: RealGame, { moves, chance }: Advice): RealGame => ({
  legs: [...legs, { moves, chance, named: [] }],
  step: 0,
});

export const forward = (real: RealGame, now: Standing): RealGame =>
  asked(now).length ? real : { ...real, step: real.step + now.next.length };

/** Names the first card asked for. The last answer also makes the step. */
export function name(real: RealGame, now: Standing, card: Card): RealGame {
  const [[standIn, ...others], leg] = [asked(now), real.legs.at(-1)];
  if (!leg || !standIn || !now.unknown.has(card)) return real;
  const named = [...leg.named, { at: now.fillings.indexOf(standIn), card }];
  const isDone = !others.length || now.unknown.size === 2;
  return {
    legs: real.legs.with(-1, { ...leg, named }),
    step: isDone ? leg.moves.length : real.step,
  };
}

/** Takes back the last tap: a card that was named, or else a step. */
export function back(real: RealGame): RealGame {
  const { legs, step } = real;
  const [leg, earlier] = [legs.at(-1), legs.at(-2)];
  if (leg?.named.length) {
    const unnamed = legs.with(-1, { ...leg, named: leg.named.slice(0, -1) });
    return { legs: unnamed, step: stepStart(leg.moves, leg.moves.length - 1) };
  }
  if (leg && step) return { legs, step: stepStart(leg.moves, step - 1) };
  return earlier ? back({ legs: legs.slice(0, -1), step: earlier.moves.length }) : real;
}
