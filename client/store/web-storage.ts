/** localStorage and sessionStorage, which throw when they are blocked or full. */
type Area = "localStorage" | "sessionStorage";

function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const readText = (key: string, area: Area = "localStorage"): string | undefined =>
  quietly(() => globalThis[area].getItem(key)) ?? undefined;

export const readJson = (key: string): unknown => quietly(() => JSON.parse(readText(key) ?? ""));

export const writeText = (key: string, text: string, area: Area = "localStorage"): void =>
  quietly(() => globalThis[area].setItem(key, text));

export const removeText = (key: string): void => quietly(() => localStorage.removeItem(key));

export const keysFrom = (prefix: string): string[] =>
  (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
