/** The dock of a win: its result, one piece of good news, and where to go next. */
import { announce } from "../../a11y/announcer.ts";
import type { Controls } from "../../director/director.ts";
import { cardMoved, countMoves, FOUNDATION, joinMoves, targetOf } from "../../engine/notation.ts";
import { afterPaint, byId, element, setText, symbol } from "../../lib/dom.ts";
import { config } from "../../site/config.ts";
import { capital, t } from "../../site/text.ts";
import { playedGames } from "../../store/games.ts";
import type { Par, SavedGame, Win } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { sounds } from "../../table/sound.ts";
import { showerStars } from "../../table/stars.ts";
import { type Choice, choiceButton, choiceOf, resumeChoice } from "../../ui/choices.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { setHidden } from "../../ui/docks.ts";
import type { Dailies } from "../daily/dailies.ts";
import type { InstallOffer } from "../offline/install.ts";
import type { Pars } from "../par/pars.ts";
import { featOf, parLabel, standingText } from "../par/wording.ts";
import { winText } from "../play/wording.ts";
import { overPar } from "../statistics/statistics.ts";
import { goodNews, type News, stepOf } from "./news.ts";
import { onwardChoice } from "./next-step.ts";

interface Kit {
  controls: Controls;
  pars: Pars;
  dailies: Dailies;
  install: InstallOffer;
  /** Calls `copied` if the result went to the clipboard. */
  shareDaily: (saved: SavedGame, copied: () => void) => void;
}

/** The win on the table. It is not `saved.win` if that was undone and won again another way. */
interface Won {
  saved: SavedGame;
  win: Omit<Win, "at">;
  /** The id of a game that was set aside for this one. */
  waiting?: string;
  /** It has just happened, and is not being shown again after a review. */
  isFresh: boolean;
  /** "Finish" spent moves on points, by taking cards home by way of a pile. */
  soughtPoints: boolean;
}

const STARS = { equal: 14, under: 44 };

function drawNews({ text, icon }: News = { text: "" }): void {
  const picture = icon ? [symbol(`icon-${icon}`, "icon")] : [];
  byId("victory-news").replaceChildren(...picture, element(icon ? "strong" : "span", {}, text));
}

function drawChoices(id: string, ...choices: Choice[]): void {
  byId(id).replaceChildren(...choices.map(choiceButton));
}

/** Returns what a screen reader should hear of it. */
function drawPar({ win }: Won, par: Par | null | undefined): string {
  const feat = par ? featOf(win, par) : undefined;
  byId("victory").dataset.feat = feat ?? "";
  setText("victory-title", t(feat ? `victory.${feat}` : "victory.title"));
  setText("victory-par", par ? parLabel(par) : "");
  return par ? `${feat ? t(`victory.${feat}`) : ""} ${capital(standingText(win, par))}.` : "";
}

async function tellResult({ controls, pars }: Kit, won: Won): Promise<Par | null | undefined> {
  const { signal } = controls;
  const { saved, win, isFresh } = won;
  const text = winText(win, settings.showClock);
  let par = pars.known(saved);
  setText("victory-text", text);
  const standing = drawPar(won, par);
  if (isFresh) announce(`${t("victory.title")} ${text}. ${standing}`);
  if (par === undefined) {
    par = await pars.find(saved);
    if (signal.aborted) return undefined;
    const late = drawPar(won, par);
    if (isFresh && late) announce(`${text}. ${late}`);
  }
  const feat = par && featOf(win, par);
  if (feat && isFresh) {
    showerStars(byId("table"), STARS[feat], signal);
    if (feat === "under") sounds.fanfare();
  }
  return par;
}

/** Draws what depends on the player's other games. Returns whether there was anything to say. */
async function lookBack({ controls, dailies, install }: Kit, won: Won): Promise<boolean> {
  const { signal } = controls;
  const { saved, win, waiting } = won;
  await new Promise<void>(afterPaint);
  const [games] = await Promise.all([playedGames(saved.game), dailies.read()]);
  if (signal.aborted) return false;
  const step = stepOf(saved, games);
  const first = t("common.moves", { count: countMoves(saved.win?.moves ?? "") });
  const news =
    win === saved.win
      ? goodNews(saved, step, dailies)
      : { text: t("victory.first-stands", { moves: first }) };
  drawNews(news);
  const { won: unaided, assisted, streak } = step.after;
  const label = t(config.isStatic ? "victory.streak" : "victory.leaderboard");
  const calendar = { label, run: () => openDialog("daily") };
  const next = waiting
    ? resumeChoice(controls, waiting)
    : onwardChoice(controls, dailies, saved, streak);
  drawChoices("victory-onward", ...(saved.daily ? [calendar] : []), next);
  // The offer covers the ways onward, but never the way back to a game.
  if (!waiting && install.isDue(unaided + assisted)) install.show(signal);
  return Boolean(news);
}

function choicesFor({ controls, pars, shareDaily }: Kit, { saved }: Won): Choice[] {
  const newGame = { ...choiceOf(controls, "new", "common.new-game"), primary: true };
  if (!saved.daily) return [newGame, choiceOf(controls, "review", "victory.review")];
  const copied = (): void => drawNews({ text: t("daily.copied") });
  const share = (): void => shareDaily({ ...saved, par: saved.par ?? pars.known(saved) }, copied);
  return [newGame, { label: t("victory.share"), run: share }];
}

async function tell(kit: Kit, won: Won): Promise<void> {
  const { signal } = kit.controls;
  drawNews();
  drawChoices("victory-onward");
  drawChoices("victory-choices", ...choicesFor(kit, won));
  const [par, hasNews] = await Promise.all([tellResult(kit, won), lookBack(kit, won)]);
  const lostMoves = won.soughtPoints && par && overPar(won.win, par) > 0;
  if (lostMoves && !hasNews && !signal.aborted) drawNews({ text: t("victory.sought-points") });
}

export function startVictory(kit: Kit): void {
  const { controls } = kit;
  controls.changed.on(({ cause, moves }) => {
    const { victory, subject: line } = controls.scene;
    const { saved, waiting } = victory ?? {};
    setHidden(byId("victory"), !saved);
    if (!saved) return;
    const latest = { ...saved, moves: joinMoves(line.played) };
    const win = saved.win?.moves === latest.moves ? saved.win : latest;
    const soughtPoints =
      cause === "finish" && moves.some((move) => cardMoved(move) && targetOf(move) !== FOUNDATION);
    void tell(kit, { saved, win, waiting, soughtPoints, isFresh: moves.length > 0 });
  });
}
