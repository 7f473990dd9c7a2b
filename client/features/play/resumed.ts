/** When the player last went back to each game. A transaction could die with the page; this cannot. */
import { isObject } from "../../store/shapes.ts";
import { readJson, writeText } from "../../store/web-storage.ts";

const KEY = "docena.resumed";
const VERSION = 1;
/** A game that drops out is ordered by its last move. */
const MOST_KEPT = 50;

/** By id, the most recent last. */
export function resumedTimes(): Map<string, number> {
  const found = readJson(KEY);
  const times = isObject(found) && found.version === VERSION && found.times;
  const isEntry = (entry: unknown): entry is [string, number] =>
    Array.isArray(entry) && typeof entry[1] === "number";
  return new Map(Array.isArray(times) ? times.filter(isEntry) : []);
}

/** Makes this the game last played, without changing it. */
export function noteResumed(id: string): void {
  const others = [...resumedTimes()].filter(([other]) => other !== id);
  const times = [...others, [id, Date.now()]].slice(-MOST_KEPT);
  writeText(KEY, JSON.stringify({ version: VERSION, times }));
}
