import { t } from "../../site/text.ts";
import { HIGHEST_LEVEL, hasJustFallen, levelAfter, type Try } from "./progress.ts";

/** Wherever the level shows, a fall shows with its reason. */
export function levelText(tries: Try[]): string {
  const blanks = { level: levelAfter(tries), of: HIGHEST_LEVEL };
  return t(hasJustFallen(tries) ? "learning.level-fell" : "learning.level", blanks);
}
