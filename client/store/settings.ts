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
  largePrint: false,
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
  grade: "easy",
  /** False for whoever played before easy was the default. Their default is still medium. */
  startsEasy: true,
  nickname: "",
  offeredTutorial: false,
  toldOfHolding: false,
  toldOfPar: false,
  offeredInstall: false,
};
export type Settings = typeof DEFAULTS;

function wellTyped(values: Record<string, unknown>): Partial<Settings> {
  const fits = ([name, value]: [string, unknown]): boolean =>
    name in DEFAULTS && typeof value === typeof DEFAULTS[name as keyof Settings];
  return Object.fromEntries(Object.entries(values).filter(fits));
}

const changed = wellTyped(storedSettings());

const inForce = (): Settings => ({
  ...DEFAULTS,
  ...(changed.startsEasy === false && { grade: "medium" }),
  ...changed,
});

export const settings: Readonly<Settings> = inForce();
export const settingsChanged = new Signal();

function adopt(values: Partial<Settings>): void {
  Object.assign(changed, values);
  Object.assign(settings, inForce());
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
  const startsEasy = settings.startsEasy && incoming.startsEasy === true;
  // An offer to install was about the other device.
  const { offeredInstall } = settings;
  changeSettings(wellTyped({ ...incoming, ...storedSettings(), startsEasy, offeredInstall }));
}

/** Settles, once, whether this is a newcomer. `hasPlayed` gives nothing if it cannot tell. */
export async function settleFirstLevel(
  hasPlayed: () => Promise<boolean | undefined>,
): Promise<void> {
  if ("startsEasy" in changed) return;
  const isOldHand = await hasPlayed();
  if (isOldHand !== undefined) changeSettings({ startsEasy: !isOldHand });
}

export function followOtherTabs(): void {
  applyLooks(settings);
  addEventListener("storage", ({ key }) => {
    if (key === SETTINGS_KEY) adopt(wellTyped(storedSettings()));
  });
}
