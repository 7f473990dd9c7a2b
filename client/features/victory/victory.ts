/** The dock of a win: its result, one piece of good news, and where to go next. */

import { html, render } from "lit-html";
import { announce } from "../../a11y/announcer.ts";
import { choiceOf } from "../../director/buttons.ts";
import { director } from "../../director/director.ts";
import type { Change } from "../../director/mode.ts";
import { cardMoved, countMoves, FOUNDATION, joinMoves, targetOf } from "../../engine/notation.ts";
import { afterPaint, byId } from "../../lib/dom.ts";
import { config } from "../../site/config.ts";
import { capital, t } from "../../site/text.ts";
import { playedGames } from "../../store/games.ts";
import type { Par, SavedGame, Win } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { icon } from "../../ui/chips.ts";
import { type Choice, choiceButton } from "../../ui/choices.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { setHidden } from "../../ui/docks.ts";
import { offerChallenge, sendChallenge } from "../challenge/sending.ts";
import * as dailies from "../daily/dailies.ts";
import { openRanking } from "../daily/dialog.ts";
import * as install from "../offline/install.ts";
import * as pars from "../par/pars.ts";
import { featOf, overPar, parLabel, standingText } from "../par/wording.ts";
import { resumeChoice } from "../play/switcher.ts";
import { winText } from "../play/wording.ts";
import { scoreText } from "../statistics/scores.ts";
import { status } from "../sync/sync.ts";
import { type Honour, honourFor, rarest } from "./honours.ts";
import { medalOn } from "./medal.ts";
import { honourOf, type News, newsOf, stepOf } from "./news.ts";
import { nextStep } from "./next-step.ts";
import { showSheets } from "./sheets.ts";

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

/** What comes a moment after the win, or much later. */
interface Summary {
  par?: Par | null;
  news?: News;
  honour?: Honour;
  onward?: Choice[];
  offersInstall?: boolean;
}

const shownScore = ({ saved, win }: Won): string =>
  settings.showScore ? scoreText(saved, win) : "";

function view(won: Won, summary: Summary, choices: Choice[], offer: unknown) {
  const { win, soughtPoints } = won;
  const { par, onward = [] } = summary;
  const feat = par && featOf(win, par);
  const over = par && overPar(win, par) > 0 ? standingText(win, par) : "";
  const lostMoves = soughtPoints && over && onward.length;
  const news = summary.news ?? { text: lostMoves ? t("victory.sought-points") : "" };
  return html`<h2 id="victory-title">${t(`victory.${feat ?? "title"}`)}</h2>
    <p class="victory-result"><strong id="victory-score">${shownScore(won)}</strong>
      <span id="victory-text">${winText(win, settings.showClock)}</span>
      <span class="victory-standing"><span id="victory-par">${par && parLabel(par)}</span>${over && ` · ${over}`}</span></p>
    <p id="victory-news" class="victory-news" role="status">${
      news.icon
        ? html`${icon(news.icon)}<strong>${news.text}</strong>`
        : html`<span>${news.text}</span>`
    }</p>
    ${offer || html`<div class="buttons" id="victory-onward">${onward.map(choiceButton)}</div>`}
    <div class="buttons" id="victory-choices">${choices.map(choiceButton)}</div>`;
}

/** A site with no server has no ranking. */
const dailyChoice = (date: string): Choice =>
  config.isStatic
    ? { label: t("victory.streak"), run: () => openDialog("daily") }
    : { label: t("victory.leaderboard"), run: () => openRanking(date) };

/** What depends on the player's other games. */
async function lookBack(won: Won): Promise<Summary> {
  const { saved, win, waiting } = won;
  await new Promise<void>(afterPaint);
  const [games] = await Promise.all([playedGames(saved.game), dailies.read()]);
  const step = stepOf(saved, games);
  const moves = t("common.moves", { count: countMoves(saved.win?.moves ?? "") });
  const firstStands = { text: t("victory.first-stands", { moves }) };
  const { won: unaided, assisted, streak } = step.after;
  const next = waiting ? resumeChoice(waiting) : nextStep(saved, streak);
  return {
    news: win === saved.win ? newsOf(saved, step) : firstStands,
    honour: win === saved.win ? honourOf(saved, step) : undefined,
    onward: [saved.daily ? dailyChoice(saved.daily) : choiceOf("review", "victory.review"), next],
    // The offer covers the ways onward, but never the way back to a game.
    offersInstall: !waiting && install.isDue(unaided + assisted),
  };
}

async function tell(won: Won): Promise<void> {
  const [{ signal }, { saved, win, isFresh }] = [director, won];
  const summary: Summary = {};
  const copied = (): void => draw({ news: { text: t("daily.copied") } });
  const shared = () => ({ saved, win, par: summary.par });
  // An answer goes to a friend, but a daily result may be posted anywhere.
  const send = (): void =>
    sendChallenge(shared(), copied, saved.challenge ? settings.nickname : "");
  const sharing =
    saved.challenge || saved.daily
      ? { label: t(saved.challenge ? "challenge.answer" : "victory.share"), run: send }
      : { label: t("victory.challenge"), run: () => offerChallenge(shared()) };
  const choices = [{ ...choiceOf("new", "common.new-game"), primary: true }, sharing];
  const award = medalOn(byId("table"), isFresh, signal);
  const drawSheets = showSheets(shared, signal);
  const draw = (more: Summary): void => {
    if (signal.aborted) return;
    const { par, honour, offersInstall } = Object.assign(summary, more);
    const feat = par ? featOf(win, par) : undefined;
    const offer =
      offersInstall && install.view(() => draw({ offersInstall: false }), status.link === "linked");
    byId("victory").dataset.feat = feat ?? "";
    render(view(won, summary, choices, offer), byId("victory").firstElementChild as HTMLElement);
    drawSheets();
    award(rarest([honour, feat && honourFor(feat)]));
    if (more.offersInstall) install.noteWhenSeen(signal);
  };

  const result = `${[shownScore(won), winText(win, settings.showClock)].filter(Boolean).join(" · ")}.`;
  const known = pars.known(saved);
  draw({ par: known });
  if (isFresh) announce(`${t("victory.title")} ${result} ${parNews(win, known)}`);
  void lookBack(won).then(draw);
  const par = await pars.find(saved);
  draw({ par });
  if (isFresh && par && !known && !signal.aborted) announce(`${result} ${parNews(win, par)}`);
}

/** What a screen reader hears of par. */
function parNews(win: Won["win"], par: Par | null | undefined): string {
  const feat = par && featOf(win, par);
  return par ? `${feat ? t(`victory.${feat}`) : ""} ${capital(standingText(win, par))}.` : "";
}

export function startVictory(): void {
  const follow = ({ cause, moves }: Change): void => {
    const { victory, subject: line } = director.scene;
    const { saved, waiting } = victory ?? {};
    setHidden(byId("victory"), !saved);
    if (!saved) return;
    const latest = { ...saved, moves: joinMoves(line.played) };
    const win = saved.win?.moves === latest.moves ? saved.win : latest;
    const soughtPoints =
      cause === "finish" && moves.some((move) => cardMoved(move) && targetOf(move) !== FOUNDATION);
    void tell({ saved, win, waiting, soughtPoints, isFresh: moves.length > 0 });
  };
  director.follow(follow);
}
