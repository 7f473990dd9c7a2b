/** localStorage, which throws when it is blocked or full. */
function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const parseJson = (text: unknown): unknown => quietly(() => JSON.parse(String(text)));

export const readText = (key: string): string | undefined =>
  quietly(() => localStorage.getItem(key)) ?? undefined;

export const readJson = (key: string): unknown => parseJson(readText(key));

export const writeText = (key: string, text: string): void =>
  quietly(() => localStorage.setItem(key, text));

export const removeText = (key: string): void => quietly(() => localStorage.removeItem(key));

export const keysFrom = (prefix: string): string[] =>
  (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
