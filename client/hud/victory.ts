import { announce } from "../access/announcer.ts";
import type { Controls } from "../director/director.ts";
import { cardMoved, countMoves, FOUNDATION, joinMoves, targetOf } from "../engine/notation.ts";
import type { Pars } from "../game/pars.ts";
import { byId, setText } from "../lib/dom.ts";
import { openDialog } from "../page/dialogs.ts";
import { capital, t } from "../page/text.ts";
import type { Par, SavedGame, Win } from "../store/saved-game.ts";
import { settings } from "../store/settings.ts";
import { overPar } from "../store/statistics.ts";
import { sounds } from "../table/sound.ts";
import { showerStars } from "../table/stars.ts";
import { type Choice, choiceButton, choiceOf, resumeChoice } from "./choices.ts";
import { setHidden } from "./docks.ts";
import { winText } from "./game-text.ts";
import { featOf, parMeaning, standingText } from "./par-text.ts";

/** `soughtPoints`: "Finish" spent moves on points, by taking cards home by way of a pile. */
type Result = Omit<Win, "at"> & { soughtPoints?: boolean };

const STARS = { equal: 14, under: 44 };

/** What would otherwise puzzle: a win that the records will not show, or moves lost to "Finish". */
function remarkOn({ win: first }: SavedGame, win: Result, par: Par | null | undefined): string {
  if (first && first.moves !== win.moves) {
    const moves = t("common.moves", { count: countMoves(first.moves) });
    return t("victory.first-stands", { moves });
  }
  return win.soughtPoints && par && overPar(win, par) > 0 ? t("victory.sought-points") : "";
}

/** The title, and how the win stands against par. Returns what a screen reader should hear of it. */
function drawPar(saved: SavedGame, win: Result, par: Par | null | undefined): string {
  const feat = par ? featOf(win, par) : undefined;
  const standing = par ? capital(standingText(win, par)) : "";
  const remark = remarkOn(saved, win, par);
  byId("victory").dataset.feat = feat ?? "";
  setText("victory-title", t(feat ? `victory.${feat}` : "victory.title"));
  setText("victory-par", standing);
  setText("victory-about", remark || (par ? parMeaning(saved.game, par) : ""));
  return [feat && t(`victory.${feat}`), standing, remark].filter(Boolean).join(" ");
}

export function startVictory(controls: Controls, pars: Pars): void {
  const tell = async (saved: SavedGame, win: Result, isNews: boolean): Promise<void> => {
    const { signal } = controls;
    const text = winText(win, settings.showClock);
    let par = pars.known(saved);
    setText("victory-text", text);
    const standing = drawPar(saved, win, par);
    if (isNews) announce(`${t("victory.title")} ${text}. ${standing}`);
    if (par === undefined) {
      setText("victory-par", t("par.working"));
      par = await pars.find(saved);
      if (signal.aborted) return;
      const late = drawPar(saved, win, par);
      if (isNews && late) announce(`${text}. ${late}`);
    }
    const feat = par && featOf(win, par);
    if (!feat || !isNews) return;
    showerStars(byId("table"), STARS[feat], signal);
    if (feat === "under") sounds.fanfare();
  };

  controls.changed.on(({ cause, moves }) => {
    const { victory, subject: line } = controls.scene;
    const { saved, waiting } = victory ?? {};
    setHidden(byId("victory"), !saved);
    if (!saved) return;
    const choices: Choice[] = [
      { ...choiceOf(controls, "new", "common.new-game"), primary: true },
      choiceOf(controls, "review", "victory.review"),
      ...(saved.daily ? [{ label: t("victory.daily"), run: () => openDialog("daily") }] : []),
      ...(waiting ? [resumeChoice(controls, waiting)] : []),
    ];
    byId("victory-choices").replaceChildren(...choices.map(choiceButton));
    // The game may have been undone and won again another way.
    const latest = { ...saved, moves: joinMoves(line.played) };
    const win = saved.win?.moves === latest.moves ? saved.win : latest;
    const soughtPoints =
      cause === "finish" && moves.some((move) => cardMoved(move) && targetOf(move) !== FOUNDATION);
    void tell(saved, { ...win, soughtPoints }, moves.length > 0);
  });
}
