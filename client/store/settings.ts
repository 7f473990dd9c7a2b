import { Signal } from "../lib/signal.ts";
import { type Choice, mergeSettings } from "./merge.ts";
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
  /** Empty until the player follows a link to another language. */
  language: "",
  nickname: "",
  /** The statistics count the games that ended from this time on. */
  countFrom: 0,
  offeredTutorial: false,
  toldOfHolding: false,
  toldOfPar: false,
  offeredInstall: false,
  refusedCopy: false,
  toldOfSafari: false,
};
export type Settings = typeof DEFAULTS;

/** These are about one browser, so no backup or copy carries them to another. */
const OF_ONE_DEVICE = ["offeredInstall", "refusedCopy", "toldOfSafari"];

/** As settings are stored, and as a backup holds them: the values chosen, and when each was. */
export type StoredSettings = Record<string, unknown>;

function wellTyped(values: StoredSettings): Partial<Settings> {
  const fits = ([name, value]: [string, unknown]): boolean =>
    name in DEFAULTS && typeof value === typeof DEFAULTS[name as keyof Settings];
  return Object.fromEntries(Object.entries(values).filter(fits));
}

export const settings: Readonly<Settings> = { ...DEFAULTS, ...wellTyped(storedSettings()) };
export const settingsChanged = new Signal();

function adopt(values: StoredSettings): void {
  Object.assign(settings, wellTyped(values));
  applyLooks(settings);
  settingsChanged.send();
}

/** A choice from before times were noted counts as made at `undated`. */
function choicesIn(stored: StoredSettings, undated: number): Record<string, Choice> {
  const { version: _, chosenAt, ...values } = stored;
  const timeOf = (name: string): number => Number(Object(chosenAt)[name] ?? undated) || 0;
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, { value, at: timeOf(name) }]),
  );
}

/** The undated choices made here are later than those in an old backup. */
const ownChoices = (): Record<string, Choice> => choicesIn(storedSettings(), 1);

/** The settings that only a later release knows are kept too. */
function keep(choices: Record<string, Choice>): void {
  const each = (part: keyof Choice): StoredSettings =>
    Object.fromEntries(Object.entries(choices).map(([name, choice]) => [name, choice[part]]));
  const stored = { version: VERSION, ...each("value"), chosenAt: each("at") };
  writeText(SETTINGS_KEY, JSON.stringify(stored));
  adopt(stored);
}

export function changeSettings(changes: Partial<Settings>): void {
  const choices = ownChoices();
  for (const [name, value] of Object.entries(changes)) {
    choices[name] = { value, at: Math.max(Date.now(), (choices[name]?.at ?? 0) + 1) };
  }
  keep(choices);
}

/** The first release dealt medium games by default. The next marked its newcomers `startsEasy`. */
const firstLevel = ({ startsEasy }: StoredSettings): StoredSettings =>
  startsEasy ? {} : { grade: "medium" };

/** Whoever played at medium without choosing it stays there. */
export function keepFirstLevel(): void {
  keep(mergeSettings(ownChoices(), choicesIn(firstLevel(storedSettings()), 0)));
}

const forAnyDevice = (values: StoredSettings): StoredSettings =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !OF_ONE_DEVICE.includes(name)));

/** What a backup and the copy on the site hold. */
export function sharedSettings(): StoredSettings {
  const stored = storedSettings();
  return { ...forAnyDevice(stored), chosenAt: forAnyDevice(Object(stored.chosenAt)) };
}

export function restoreSettings(incoming: StoredSettings): void {
  const whole = incoming.chosenAt ? incoming : { ...firstLevel(incoming), ...incoming };
  keep(mergeSettings(ownChoices(), choicesIn(forAnyDevice(whole), 0)));
}

export function followOtherTabs(): void {
  applyLooks(settings);
  addEventListener("storage", ({ key }) => key === SETTINGS_KEY && adopt(storedSettings()));
}
