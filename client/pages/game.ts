/** A game's page, as far as it takes to play. The rest is in game-rest.ts. */
import { searchModule } from "../coach/solver.ts";
import { keepAddress, keptInThisTab } from "../director/address.ts";
import type { Handlers, PlainCommand } from "../director/commands.ts";
import { director } from "../director/director.ts";
import * as notice from "../director/notice.ts";
import { splitMoves } from "../engine/notation.ts";
import { followDailyPage } from "../features/daily/daily-page.ts";
import * as install from "../features/offline/install.ts";
import { startCounters } from "../features/play/counters.ts";
import { startDealDialog } from "../features/play/deal-dialog.ts";
import * as dealer from "../features/play/dealer.ts";
import { followEntrance } from "../features/play/entrance.ts";
import { wasLeftPaused } from "../features/play/paused.ts";
import * as play from "../features/play/play.ts";
import { help } from "../features/play/playable.ts";
import { startPlaying } from "../features/play/playing.ts";
import { reportSaving } from "../features/play/save-state.ts";
import { type StartUp, startUp } from "../features/play/start-up.ts";
import * as switcher from "../features/play/switcher.ts";
import { offerLesson } from "../features/tutorial/offer.ts";
import { afterPaint } from "../lib/dom.ts";
import { yieldToBrowser } from "../lib/yield.ts";
import { fetchSentences } from "../site/config.ts";
import { t } from "../site/text.ts";
import { gatherSaves } from "../store/migration.ts";
import { settingsChanged } from "../store/settings.ts";
import { loadEngine } from "./every-page.ts";
import { layTable, startTablePage } from "./table-page.ts";

async function fetchRest() {
  const [rest] = await Promise.all([import("./game-rest.ts"), fetchSentences()]);
  return rest;
}
type Rest = Awaited<ReturnType<typeof fetchRest>>;

/** `rest` is there if the page opens in a review, a solution or the tutorial. */
function showOpening(started: StartUp, lesson: string | undefined, rest?: Rest): void {
  const { toReview, wantsSolution, wouldSpoil, sawSolution, warning } = started;
  const show = (): void => (toReview ? rest?.reviewLink(toReview) : director.run("watch"));
  const showAsHelp = (): void => {
    show();
    director.run("note-help");
  };
  if (sawSolution) director.run("note-help");
  if (lesson !== undefined) rest?.startLesson("open", splitMoves(lesson));
  else if (wouldSpoil) {
    notice.pin(t("deal.spoils"), { choices: [{ label: t("deal.spoil"), run: showAsHelp }] });
  } else if (toReview || wantsSolution) show();
  else if (wasLeftPaused(director.scene)) director.run("pause");
  else if (play.saved().replaces && play.canGoBack()) {
    notice.say(t("deal.left"), { choices: [switcher.takeBackChoice()] });
  } else if (switcher.origin.link) void switcher.tellOfWaiting();
  else if (!director.shown.cursor && !warning) void offerLesson();
  if (warning) notice.say(warning, { outlastsMoves: true });
}

/** The last command given before its script has come runs when it has, if no card has moved. */
function startRestLater(painted: Promise<void>): void {
  const starting = painted.then(fetchRest).then(({ startRest }) => startRest());
  const sayFailure = (): void => notice.say(t("table.cannot-start"), { outlastsMoves: true });
  let waiting: (() => void) | undefined;
  const later = (command: PlainCommand) => () => {
    const { signal } = director;
    waiting = () => signal.aborted || director.run(command);
    starting.catch(sayFailure);
  };
  const postponed = (...commands: PlainCommand[]): Handlers =>
    Object.fromEntries(commands.map((command) => [command, later(command)]));
  Object.assign(help, postponed("hint", "check", "find"));
  director.offer(postponed("review", "watch", "tutorial", "share", "download"));
  starting.then(() => waiting?.(), sayFailure);
}

async function start(): Promise<void> {
  const [leaves] = await Promise.all([gatherSaves().then(followEntrance), loadEngine()]);
  if (leaves) return;
  const { saved, lesson } = keptInThisTab();
  const started = await startUp(new URLSearchParams(location.search), saved);
  const opensInMode = started.toReview || started.wantsSolution || lesson !== undefined;
  const rest = opensInMode ? await fetchRest() : undefined;
  await layTable(play.line.position);
  keepAddress(followDailyPage);
  startCounters();
  reportSaving(t("save.failed"));
  startPlaying();
  startDealDialog();
  Object.assign(document.body.dataset, { status: "playing", verdict: "thinking" });
  // The fetches wait for the first frame, which they would otherwise hold up.
  const painted = yieldToBrowser().then(() => new Promise<void>(afterPaint));
  if (rest) rest.startRest();
  else startRestLater(painted);
  showOpening(started, lesson, rest);
  void painted.then(searchModule);
  dealer.refillSoon();
  settingsChanged.on(dealer.refillSoon);
}

install.listenForOffer();
startTablePage(() =>
  start().catch((error) => {
    // Whoever gets no table may well want to tell the owner.
    fetchRest().then(({ startContact }) => startContact(), reportError);
    throw error;
  }),
);
