/** Checks that a stored value has the shape that it should. */
import { isDealNumber } from "../engine/deals.ts";

export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === "string";
export const isDay: Check = (value) => /^\d{4}-\d\d-\d\d$/.test(String(value));
export const isFlag: Check = (value) => typeof value === "boolean";
/** Up to the last instant that a Date can hold. */
export const isAmount: Check = (value) =>
  typeof value === "number" && value >= 0 && value <= 8.64e15;
export const isCount: Check = (value) => Number.isInteger(value) && isAmount(value);
export const isStart: Check = (value) => isText(value) || isDealNumber(value);
export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function shaped(checks: Record<string, Check>): Check {
  const fields = Object.entries(checks);
  return (value) => isObject(value) && fields.every(([name, check]) => check(value[name]));
}
