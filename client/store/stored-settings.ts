/** The part of the settings that the first paint needs. Only changed settings are stored. */
import { readJson } from "./web-storage.ts";

export const SETTINGS_KEY = "docena.settings";
const LOOKS = [
  "felt",
  "back",
  "scheme",
  "contrast",
  "fourColours",
  "largePrint",
  "leftHanded",
  "showClock",
  "showScore",
];

export const storedSettings = (): Record<string, unknown> => ({
  ...(readJson(SETTINGS_KEY) as object),
});

/** The stylesheet reads these from the root element. */
export function applyLooks(values: Record<string, unknown>): void {
  for (const name of LOOKS) {
    if (name in values) document.documentElement.dataset[name] = String(values[name]);
  }
}
