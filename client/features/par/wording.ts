/** Par, and how a win stands against it, in words. */
import { countMoves } from "../../engine/notation.ts";
import { findGame } from "../../site/config.ts";
import { numberText, t } from "../../site/text.ts";
import type { Par, Win } from "../../store/saved-game.ts";

/** Negative for a win under par. */
export const overPar = (win: Pick<Win, "moves">, par: Par): number =>
  countMoves(win.moves) - countMoves(par.moves);

type Result = Pick<Win, "moves" | "assisted">;

/** What there is to celebrate. Help leaves nothing. */
export function featOf(win: Result, par: Par): "equal" | "under" | undefined {
  const over = overPar(win, par);
  if (win.assisted || over > 0) return undefined;
  return over ? "under" : "equal";
}

export const signed = (value: number): string =>
  numberText(value, { signDisplay: "exceptZero", maximumFractionDigits: 1 });

export const parLabel = ({ moves }: Par): string => t("par.label", { par: countMoves(moves) });

/** Such as "3 over par". */
export function standingText(win: Pick<Win, "moves">, par: Par): string {
  const over = overPar(win, par);
  const blanks = { count: Math.abs(over) };
  return t(over > 0 ? "par.over" : over < 0 ? "par.under" : "par.equal", blanks);
}

/** What par is. It is called the shortest possible only when that is proved. */
export function parMeaning(game: string, { moves, atLeast }: Par): string {
  const count = countMoves(moves);
  const blanks = { moves: t("common.moves", { count }) };
  const meaning = t(count === atLeast ? "par.proved" : "par.found", blanks);
  return findGame(game).draw ? `${meaning} ${t("par.sees-hidden")}` : meaning;
}
