/** Where a win leads: to a harder deal, to the daily one, or to a puzzle. */
import { director } from "../../director/director.ts";
import { GRADES } from "../../engine/engine.ts";
import { type Game, isOpen } from "../../engine/types.ts";
import { config, findGame } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import type { Choice } from "../../ui/choices.ts";
import * as dailies from "../daily/dailies.ts";
import { dealAtLevel } from "../play/switcher.ts";

const WINS_TO_MOVE_UP = 3;

/** `run` is how many games in a row were won without help, up to this one. */
export function nextStep(won: SavedGame, run: number): Choice {
  const isAtOwnLevel = won.grade === settings.grade && !won.win?.assisted;
  const harder = isAtOwnLevel && won.grade && GRADES[GRADES.indexOf(won.grade) + 1];
  const isDailyWon = dailies.stateOf(dailies.today) === "won";
  // The two take turns, so that a player who never takes up one still hears of the other.
  if (harder && run >= WINS_TO_MOVE_UP && (isDailyWon || run % WINS_TO_MOVE_UP === 0)) {
    return { label: t("onward.harder"), run: () => dealAtLevel(harder) };
  }
  if (!isDailyWon) {
    const open = (): void => director.run("open", dailies.linkTo(dailies.today));
    return { label: t("onward.daily"), run: open };
  }
  // Klondike has no puzzles, so there the button names the game that it leads to.
  const { name } = [findGame(won.game), ...config.games].find(isOpen) as Game;
  const label =
    name === won.game ? t("onward.puzzle") : t("onward.puzzle-of", { game: t(`game.${name}`) });
  return { label, run: () => location.assign(`${config.puzzlesLink}?game=${name}`) };
}
