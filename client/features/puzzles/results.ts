import { addRecord, readRecords } from "../../store/records.ts";
import { isAmount, isCount, isDay, isText, optional, shaped } from "../../store/shapes.ts";
import { HAPPENINGS, type Happening, type Result } from "./progress.ts";

export const RESULT_PREFIX = "puzzle ";

const RESULT = shaped({
  puzzle: (value) => isText(value) || isCount(value),
  level: optional(isCount),
  day: isDay,
  what: (value) => HAPPENINGS.includes(value as Happening),
  at: isAmount,
});

export const keyOf = ({ puzzle, day, what }: Result): string => `${puzzle} ${day} ${what}`;

export const noteResult = (game: string, result: Result): Promise<void> =>
  addRecord(`${RESULT_PREFIX}${game} ${keyOf(result)}`, result);

export const resultsIn = (game: string): Promise<Result[]> =>
  readRecords(`${RESULT_PREFIX}${game} `, RESULT);
