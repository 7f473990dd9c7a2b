/** Sentences in the page's language, with dates and numbers as the browser's region writes them. */
import type { Card, Problem } from "../engine/types.ts";
import { config } from "./config.ts";
import { firstWeekdayIn, regionOf } from "./region.ts";

type Blanks = Record<string, string | number>;

const region = regionOf(navigator.languages);
const locale = new Intl.Locale(config.language, { region }).toString();

const plurals = new Intl.PluralRules(config.language);
/** With the word before it, which may contract with the first word that fills it. */
const BLANK = /(\p{L}+ )?\{(\w+)\}/gu;

function join(before: string, filling: string): string {
  const [first = ""] = filling.split(" ", 1);
  const contracted = config.sentences[`contraction.${before}${first}`];
  return contracted ? contracted + filling.slice(first.length) : before + filling;
}

/** The catalogue's sentence for `key`, as `docena.locales.Catalogue` would give it. */
export function t(key: string, blanks: Blanks = {}): string {
  const { sentences } = config;
  const isCounted = !(key in sentences) && "count" in blanks;
  const form = isCounted ? `${key}.${plurals.select(Number(blanks.count))}` : key;
  const sentence = sentences[form] ?? sentences[form.replace(/[^.]+$/, "other")];
  if (sentence === undefined) throw new Error(`no sentence for ${key}`);
  return sentence.replace(BLANK, (_, before = "", name) => join(before, String(blanks[name])));
}

export const capital = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(config.language) + text.slice(1);

/** "a, b and c". */
export const listText = (items: string[]): string => new Intl.ListFormat(locale).format(items);

export function cardName(card: Card): string {
  return t("card.name", { rank: t(`card.rank.${card[0]}`), suit: t(`card.suit.${card[1]}`) });
}

export function theCard(card: Card): string {
  return t("card.the", { article: t(`card.article.${card[0]}`), name: cardName(card) });
}

export const problemText = ({ code, details }: Problem): string => t(`problem.${code}`, details);

export function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const dateText = (date: Date | number, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(locale, options);

export const numberText = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(locale, options);

/** From 0 for Sunday to 6 for Saturday, as `Date.getDay` counts. */
export const firstWeekday = (): number => firstWeekdayIn(region);
