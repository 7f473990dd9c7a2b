import { randomWords } from "../lib/random.ts";

const LAST_DEAL = 2 ** 32 - 1;

export const isDealNumber = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= LAST_DEAL;

export const randomDeal = (): number => randomWords(1)[0] || LAST_DEAL;
