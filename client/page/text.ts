/** Sentences in the page's language. */
import type { Card, Problem } from "../engine/types.ts";
import { config } from "./config.ts";

type Blanks = Record<string, string | number>;

/** The catalogue's sentence for `key`, as `docena.locales.Catalogue` would give it. */
export function t(key: string, blanks: Blanks = {}): string {
  const { sentences } = config;
  const sentence = sentences[key] ?? sentences[`${key}.${blanks.count === 1 ? "one" : "other"}`];
  if (sentence === undefined) throw new Error(`no sentence for ${key}`);
  const filled = sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(blanks[name]));
  // Spanish contracts "a el" and "de el", which meet when a card's name fills a blank.
  return config.language === "es" ? filled.replace(/\b(a|de) el /g, "$1l ") : filled;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function cardName(card: Card): string {
  return t("card.name", { rank: t(`card.rank.${card[0]}`), suit: t(`card.suit.${card[1]}`) });
}

export function theCard(card: Card): string {
  const article = config.sentences[`card.article.${card[0]}`] ?? t("card.article.other");
  return t("card.the", { article, name: cardName(card) });
}

export const problemText = ({ code, details }: Problem): string => t(`problem.${code}`, details);

export function timeText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const dateText = (date: Date | number, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(config.language, options);
