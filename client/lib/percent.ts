/** A chance in whole percent. Only a certainty is 0 or 100. */
export const percent = (chance: number): number =>
  chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance;
