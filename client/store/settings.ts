import { Signal } from "../lib/signal.ts";
import { applyLooks, SETTINGS_KEY, storedSettings } from "./stored-settings.ts";
import { writeText } from "./web-storage.ts";

const VERSION = 1;

const DEFAULTS = {
  felt: "pine",
  back: "carmine",
  scheme: "auto",
  contrast: matchMedia("(prefers-contrast: more)").matches,
  fourColours: false,
  leftHanded: false,
  showClock: true,
  showScore: true,
  speed: "normal",
  sound: true,
  shortcuts: true,
  autoPlay: false,
  askFirst: false,
  showVerdict: false,
  warn: false,
  grade: "medium",
  nickname: "",
  offeredTutorial: false,
  toldOfHolding: false,
  toldOfPar: false,
};
export type Settings = typeof DEFAULTS;

function wellTyped(values: Record<string, unknown>): Partial<Settings> {
  const fits = ([name, value]: [string, unknown]): boolean =>
    name in DEFAULTS && typeof value === typeof DEFAULTS[name as keyof Settings];
  return Object.fromEntries(Object.entries(values).filter(fits));
}

export const settings: Readonly<Settings> = { ...DEFAULTS, ...wellTyped(storedSettings()) };
export const settingsChanged = new Signal();

function adopt(values: Partial<Settings>): void {
  Object.assign(settings, values);
  applyLooks(settings);
  settingsChanged.send();
}

export function changeSettings(changes: Partial<Settings>): void {
  // A later release's version, and the settings that only it knows, stay as they are.
  writeText(SETTINGS_KEY, JSON.stringify({ version: VERSION, ...storedSettings(), ...changes }));
  adopt(changes);
}

/** Takes from a backup the settings that were never changed on this device. */
export function mergeSettings(incoming: Record<string, unknown>): void {
  changeSettings(wellTyped({ ...incoming, ...storedSettings() }));
}

export function followOtherTabs(): void {
  applyLooks(settings);
  addEventListener("storage", ({ key }) => {
    if (key === SETTINGS_KEY) adopt(wellTyped(storedSettings()));
  });
}
