/** The goal that a hint or "Try again" gave, kept so that a reload does not lose it. One for each game. */
import { DECK } from "../../engine/notation.ts";
import type { Card } from "../../engine/types.ts";
import { readJson, removeText, writeText } from "../../store/web-storage.ts";

export interface GivenGoal {
  card: Card;
  /** The id of the saved game, and the moves that had been played in it, joined. */
  saved: string;
  after: string;
  isFixed: boolean;
}

const VERSION = 1;
const keyFor = (game: string): string => `docena.goal ${game}`;

export function readGoal(game: string): GivenGoal | undefined {
  const stored = readJson(keyFor(game)) ?? {};
  const {
    version,
    card = "",
    saved,
    after,
    isFixed,
  } = stored as Partial<GivenGoal & { version: number }>;
  const isSound = DECK.includes(card) && typeof saved === "string" && typeof after === "string";
  return version === VERSION && isSound
    ? { card, saved, after, isFixed: isFixed === true }
    : undefined;
}

export function writeGoal(game: string, goal: GivenGoal | undefined): void {
  if (goal) writeText(keyFor(game), JSON.stringify({ version: VERSION, ...goal }));
  else removeText(keyFor(game));
}
