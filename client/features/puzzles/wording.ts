/** What is said of a puzzle. */
import { moveText } from "../../a11y/speech.ts";
import type { Line } from "../../engine/line.ts";
import { cardMoved } from "../../engine/notation.ts";
import { isFoundation, type Position } from "../../engine/position.ts";
import type { Card, Mistake } from "../../engine/types.ts";
import { dateText, t, theCard } from "../../site/text.ts";
import type { OwnPuzzle, Puzzle } from "./collection.ts";
import type { Try } from "./progress.ts";

const isOwn = (puzzle: Puzzle): puzzle is OwnPuzzle => "at" in puzzle;

export const titleOf = (puzzle: Puzzle): string =>
  isOwn(puzzle) ? t("puzzle.own") : t("puzzle.numbered", { number: puzzle.id });

/** The level, and the kind of mistake that is being practised or else the game. */
export function subtitleOf({ level, position }: Puzzle, kind?: Mistake): string {
  const subject = kind ? t(`mistake.${kind}`) : t(`game.${position.game.name}`);
  return level ? `${t("puzzle.level", { level })} · ${subject}` : subject;
}

export const goalText = ({ goal }: Puzzle): string => t("puzzle.goal", { card: theCard(goal) });

export function openingText(puzzle: Puzzle): string {
  if (!isOwn(puzzle)) {
    const { position, moves = [] } = puzzle;
    const takesBack = moves.some((move) => isFoundation(position.slotOf(cardMoved(move))));
    return t(takesBack ? "puzzle.opening-back" : "puzzle.opening", { count: moves.length });
  }
  return t("puzzle.own-opening", { date: dateText(puzzle.at, { day: "numeric", month: "long" }) });
}

/** It does not praise: a move may keep the win and get nowhere. */
export const standingText = ({ goal }: Puzzle, position: Position): string =>
  t("puzzle.still-covered", { card: theCard(goal), count: position.runFrom(goal).length - 1 });

/** `trapped` is where the reason ends: at the goal, unless the move is not proved to trap that. */
export function lossText({ goal }: Puzzle, { position }: Line, trapped?: Card): string {
  const [card, isFree] = [theCard(goal), position.isFree(goal)];
  if (!trapped) return t(isFree ? "puzzle.frees-and-loses" : "puzzle.loses", { card });
  if (trapped === goal) return t("puzzle.traps-goal", { card });
  const other = theCard(trapped);
  return t(isFree ? "puzzle.frees-and-traps" : "puzzle.traps-other", { card, other });
}

export function trapText(puzzle: Puzzle): string {
  const blanks = {
    move: moveText(puzzle.position, puzzle.tempting),
    kind: t(`mistake.${puzzle.kind}`),
  };
  return t(isOwn(puzzle) ? "puzzle.own-trap" : "puzzle.trap", blanks);
}

export function returnText(puzzle: Puzzle, last: Try | undefined): string {
  if (!isOwn(puzzle)) return "";
  return t(last?.outcome === "clean" ? "puzzle.mastered" : "puzzle.comes-back");
}

export function levelChangeText(before: number, level: number): string {
  if (level === before) return "";
  return t(level > before ? "puzzle.level-up" : "puzzle.level-down", { level });
}
