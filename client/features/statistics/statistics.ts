import { countMoves } from "../../engine/notation.ts";
import { isVariant } from "../../store/merge.ts";
import { isFinished, type SavedGame } from "../../store/saved-game.ts";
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
  /** The share won without help in each stretch of games, oldest first. */
  trend: { at: number; rate: number }[];
}

const MOST_STRETCHES = 20;
const SHORTEST_STRETCH = 5;

export function outcomeOf(saved: SavedGame): Outcome {
  if (!isFinished(saved)) return "open";
  if (isVariant(saved)) return "variant";
  return saved.win ? (saved.win.assisted ? "assisted" : "won") : "lost";
}

const endOf = (saved: SavedGame): number => saved.win?.at ?? saved.leftAt ?? 0;

function trendOf(ended: SavedGame[]): Statistics["trend"] {
  const count = Math.min(MOST_STRETCHES, Math.floor(ended.length / SHORTEST_STRETCH));
  const edge = (index: number): number => Math.round((index * ended.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const stretch = ended.slice(edge(index), edge(index + 1));
    const won = stretch.filter((saved) => outcomeOf(saved) === "won");
    return { at: endOf(stretch.at(-1) as SavedGame), rate: won.length / stretch.length };
  });
}

/** An assisted win neither lengthens nor breaks a streak, and sets no record. */
export function summarise(games: SavedGame[]): Statistics {
  const ended = games.filter((saved) => isFinished(saved) && !isVariant(saved));
  ended.sort((a, b) => endOf(a) - endOf(b));
  const totals: Statistics = {
    played: ended.length,
    won: 0,
    assisted: 0,
    streak: 0,
    bestStreak: 0,
    overPar: [],
    trend: trendOf(ended),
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
