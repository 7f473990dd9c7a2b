/**
 * `/` leads to the main game with the mark `#continue`, since only the page can know which language
 * was chosen and which game was last played. `/en` has the mark `#continue-here`, for the game alone.
 */
import { all } from "../../lib/dom.ts";
import { findGame, gamePage } from "../../site/config.ts";
import { settings } from "../../store/settings.ts";
import { gamesToResume } from "./last-played.ts";
import { namesGame } from "./start-up.ts";

/** The mark that the page opened with, if the player asked for no game in particular. */
export const entranceMark = location.hash.startsWith("#continue") ? location.hash : "";

/** Goes to another page, if the mark leads there. Tells whether it has. */
export async function followEntrance(): Promise<boolean> {
  const { hash, pathname, search } = location;
  if (!entranceMark) return false;
  const links = all<HTMLAnchorElement>("[data-language]");
  const chosen = hash === "#continue" && links.find(({ lang }) => lang === settings.language);
  if (chosen) {
    location.replace(`${chosen.href}${search}#continue-here`);
    return true;
  }
  history.replaceState(history.state, "", pathname + search);
  const [last] = namesGame(new URLSearchParams(search)) ? [] : await gamesToResume();
  if (!last || last.game === gamePage.game) return false;
  location.replace(`${findGame(last.game).link}#continue-here`);
  return true;
}
