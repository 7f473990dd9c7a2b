import * as v from "valibot";
import { addRecord, readRecords } from "../../store/records.ts";
import { Amount, Count, Day } from "../../store/shapes.ts";
import { HAPPENINGS, type Result } from "./progress.ts";

const RESULT = v.object({
  puzzle: v.union([v.string(), Count]),
  level: v.optional(Count),
  day: Day,
  what: v.picklist(HAPPENINGS),
  at: Amount,
});

export const keyOf = ({ puzzle, day, what }: Result): string => `${puzzle} ${day} ${what}`;

export const noteResult = (game: string, result: Result): Promise<void> =>
  addRecord(`puzzle ${game} ${keyOf(result)}`, result);

export const resultsIn = (game: string): Promise<Result[]> =>
  readRecords(`puzzle ${game} `, RESULT);
