export const randomWords = (count: number): number[] => [
  ...crypto.getRandomValues(new Uint32Array(count)),
];

/** 32 hex digits. `randomUUID` is missing on plain http. */
export const randomId = (): string =>
  randomWords(4)
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("");
