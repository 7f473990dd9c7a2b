/** The goal that a hint or "Try again" gave, kept so that a reload does not lose it. One for each game. */
import * as v from "valibot";
import { DECK } from "../../engine/notation.ts";
import { readJson, removeText, writeText } from "../../store/web-storage.ts";

const VERSION = 1;
const GivenGoal = v.object({
  card: v.picklist(DECK),
  /** The id of the saved game, and the moves that had been played in it, joined. */
  saved: v.string(),
  after: v.string(),
  isFixed: v.boolean(),
});
export type GivenGoal = v.InferOutput<typeof GivenGoal>;

const keyFor = (game: string): string => `docena.goal ${game}`;

export function readGoal(game: string): GivenGoal | undefined {
  const stored = readJson(keyFor(game));
  return Object(stored).version === VERSION && v.is(GivenGoal, stored) ? stored : undefined;
}

export function writeGoal(game: string, goal: GivenGoal | undefined): void {
  if (goal) writeText(keyFor(game), JSON.stringify({ version: VERSION, ...goal }));
  else removeText(keyFor(game));
}
