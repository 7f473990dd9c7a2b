/** The shapes that several stored things have in common. */
import * as v from "valibot";
import { isDealNumber } from "../engine/deals.ts";

/** Up to the last instant that a Date can hold. */
export const Amount = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
export const Count = v.pipe(Amount, v.integer());
export const Day = v.pipe(v.string(), v.isoDate());
export const Start = v.union([v.string(), v.custom<number>(isDealNumber)]);
