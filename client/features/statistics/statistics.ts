import { countMoves } from "../../engine/notation.ts";
import { isVariant } from "../../store/merge.ts";
import { isFinished, type SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { overPar } from "../par/wording.ts";

/** A game counts once, so a finished variant counts as nothing. */
export type Outcome = "won" | "assisted" | "lost" | "open" | "variant";

export interface Statistics {
  played: number;
  won: number;
  assisted: number;
  streak: number;
  bestStreak: number;
  bestMs?: number;
  fewestMoves?: number;
  /** For each win without help whose par is known, its moves over par. */
  overPar: number[];
  /** The time of all the wins, and of every game, finished or not. */
  winningMs: number;
  totalMs: number;
}

export function outcomeOf(saved: SavedGame): Outcome {
  if (!isFinished(saved)) return "open";
  if (isVariant(saved)) return "variant";
  return saved.win ? (saved.win.assisted ? "assisted" : "won") : "lost";
}

export const endOf = (saved: SavedGame): number => saved.win?.at ?? saved.leftAt ?? saved.updatedAt;

/** The player may have started counting afresh. */
export const isCounted = (saved: SavedGame): boolean => endOf(saved) >= settings.countFrom;

/** Each game that is won or lost, once, the oldest first. */
export const endedAmong = (games: SavedGame[]): SavedGame[] =>
  games.filter((one) => isFinished(one) && !isVariant(one)).sort((a, b) => endOf(a) - endOf(b));

const timeOf = ({ ms, win, beforeRestart, earlierMs = 0 }: SavedGame): number =>
  earlierMs + (beforeRestart?.ms ?? 0) + Math.max(ms, win?.ms ?? 0);

/** An assisted win neither lengthens nor breaks a streak, and sets no record. */
export function summarise(games: SavedGame[]): Statistics {
  const ended = endedAmong(games);
  const totals: Statistics = {
    played: ended.length,
    won: 0,
    assisted: 0,
    streak: 0,
    bestStreak: 0,
    overPar: [],
    winningMs: ended.reduce((sum, { win }) => sum + (win?.ms ?? 0), 0),
    totalMs: games.reduce((sum, saved) => sum + (isVariant(saved) ? 0 : timeOf(saved)), 0),
  };
  for (const { win, par } of ended) {
    if (!win) totals.streak = 0;
    else if (win.assisted) totals.assisted++;
    else {
      totals.won++;
      totals.bestStreak = Math.max(totals.bestStreak, ++totals.streak);
      totals.bestMs = Math.min(totals.bestMs ?? Infinity, win.ms);
      totals.fewestMoves = Math.min(totals.fewestMoves ?? Infinity, countMoves(win.moves));
      if (par) totals.overPar.push(overPar(win, par));
    }
  }
  return totals;
}
