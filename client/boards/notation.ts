// The words and marks that Python's reader uses too: see docena.boards.notation.
import notation from "../../src/docena/boards/notation.json" with { type: "json" };
import type { Game } from "../engine/types.ts";
import { config } from "../site/config.ts";

type Name = keyof typeof notation.patterns;

/** As much of a game as reading depends on. */
export type Shape = Pick<Game, "name" | "piles" | "draw">;

export const VOCABULARY = config.boardWords;
export const SHAPES: Shape[] = notation.games;

function compile(flags: string) {
  const compiled = Object.entries(notation.patterns).map(([name, pattern]) => {
    const source = pattern.replace(/%([a-z-]+)%/g, (_, blank) => VOCABULARY.blanks[blank] ?? "");
    return [name, new RegExp(source, /[A-Z]/.test(source) ? `${flags}i` : flags)];
  });
  return Object.fromEntries(compiled) as Record<Name, RegExp>;
}

/** To test for a mark, or split at it. */
export const PATTERNS = compile("u");
/** To find or replace every one. */
export const EVERY = compile("gu");
