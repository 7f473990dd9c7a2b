/** Which page a mistyped address means, as docena/server/files.py answers online. */
import { plainLetters } from "../../lib/plain-letters.ts";

export interface Places {
  /** The default one first. */
  languages: string[];
  /** From the last part of an address, in any language, to the page's name. */
  names: Record<string, string>;
  defaultGame: string;
}

/** The paths to try, the likeliest first, and the mark that leads on to the game last played. */
export function addressesMeant(
  path: string,
  { languages, names, defaultGame }: Places,
  preferred: readonly string[],
): { paths: string[]; mark: string } {
  const tidy = plainLetters(decodeURIComponent(path))
    .replace(/\/index\.html$/, "")
    .replace(/^\/+|\/+$/g, "");
  const [first = "", ...rest] = tidy.split("/");
  const tags = [first, ...preferred.map((tag) => tag.toLowerCase().replace(/-.*/, ""))];
  const language = tags.find((tag) => languages.includes(tag)) ?? languages[0];
  const page = language === first ? rest.join("/") : tidy;
  const pages = page ? [page, names[page] ?? page] : [defaultGame];
  return {
    // On a file host, pages end in a slash.
    paths: pages.flatMap((name) => [`${language}/${name}`, `${language}/${name}/`]),
    mark: page ? "" : language === first ? "#continue-here" : "#continue",
  };
}
