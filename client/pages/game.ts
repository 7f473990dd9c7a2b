/** A game's page: makes its parts and ties them together. */
import { Coach } from "../coach/coach.ts";
import { SearchModule } from "../coach/search-module.ts";
import { Solver } from "../coach/solver.ts";
import { Explainer } from "../coach/why.ts";
import { Director } from "../director/director.ts";
import { Engine } from "../engine/engine.ts";
import { startBackup } from "../features/backup/dialog.ts";
import { Dailies } from "../features/daily/dailies.ts";
import { DailyDialog } from "../features/daily/dialog.ts";
import { startToday } from "../features/daily/today.ts";
import { Finder } from "../features/finder/finder.ts";
import { Goals } from "../features/hints/goals.ts";
import { hinter } from "../features/hints/hints.ts";
import { SecondTry } from "../features/hints/second-try.ts";
import { Verdicts } from "../features/hints/verdicts.ts";
import { InstallOffer } from "../features/offline/install.ts";
import { startParCounter } from "../features/par/counter.ts";
import { Pars } from "../features/par/pars.ts";
import { seekPars } from "../features/par/seeking.ts";
import { startCounters } from "../features/play/counters.ts";
import { startDealDialog } from "../features/play/deal-dialog.ts";
import { Dealer } from "../features/play/dealer.ts";
import { Launcher } from "../features/play/launcher.ts";
import { wasLeftPaused } from "../features/play/paused.ts";
import { Playing } from "../features/play/playing.ts";
import { reportSaving } from "../features/play/save-state.ts";
import { startSetAside } from "../features/play/set-aside.ts";
import { type Arrival, arrive, leavesForAnotherGame } from "../features/play/start-up.ts";
import type { Kit } from "../features/review/kit.ts";
import { modeCommands, reviewOf } from "../features/review/list.ts";
import { shareDaily, shareGame } from "../features/sharing/sharing.ts";
import { startStatistics } from "../features/statistics/dialog.ts";
import { startLearning } from "../features/statistics/learning.ts";
import { offerLesson } from "../features/tutorial/lesson.ts";
import { startVictory } from "../features/victory/victory.ts";
import { breathe } from "../lib/breathe.ts";
import { byId } from "../lib/dom.ts";
import { config, findGame, type GamePageConfig } from "../site/config.ts";
import { settings, settingsChanged } from "../store/settings.ts";
import { recoverWrites } from "../store/writing.ts";
import { TableView } from "../table/view.ts";
import { Notice } from "../ui/notice.ts";
import { startTable, startTablePage, TABLE_COMMANDS } from "./table-page.ts";

/** Looking for the next deals waits until the first has been laid. */
const REFILL_DELAY_MS = 2500;

const director = new Director();
const notice = new Notice(director);
const install = new InstallOffer();

function startSurroundings(kit: Kit, studier: Solver): void {
  const { engine, game, pageConfig, coach, pars, verdicts } = kit;
  startCounters(director, engine);
  seekPars(director, pars, coach);
  startParCounter(director, pars, verdicts, notice);
  const dailies = new Dailies(game.name, pageConfig.daily);
  startToday(director, dailies);
  startVictory({ controls: director, pars, dailies, install, shareDaily });
  startDealDialog(director);
  startSetAside(director, game.name);
  const redraws = [startStatistics(pars), startLearning(engine, studier), () => dailies.read()];
  startBackup(director, engine, () => Promise.all(redraws.map((draw) => draw())));
  new DailyDialog(director, dailies, pars);
  reportSaving(director, notice);
}

function greet(kit: Kit, playing: Playing, arrival: Arrival): void {
  const { origin, toReview, wantsSolution, sawSolution, warning } = arrival;
  if (sawSolution) director.run("note-solution");
  if (toReview) director.enter(reviewOf(kit, toReview.link, toReview.isSomebodyElses), "open");
  else if (wantsSolution) director.run("watch");
  else if (wasLeftPaused(director.scene)) director.run("pause");
  else if (origin.link) playing.switcher.offerWaiting();
  else if (!director.shown.cursor && !warning) offerLesson(kit);
  if (warning) notice.say(warning, { outlastsMoves: true });
}

async function start(pageConfig: GamePageConfig): Promise<void> {
  const game = findGame(pageConfig.game);
  const isLeaving = recoverWrites().then(() => leavesForAnotherGame(game));
  const [engine, leaves] = await Promise.all([Engine.fetch(config.rules), isLeaving]);
  if (leaves) return;
  const searches = new SearchModule(config.engine);
  const solver = (): Solver => new Solver(config.worker, searches);
  const occasional = (): Solver => new Solver(config.worker, searches, { isOccasional: true });
  // The dealer and the pars each have a Worker, so that a verdict never queues behind them.
  const dealer = new Dealer(game, pageConfig.starters, solver());
  await dealer.recall();
  const launcher = new Launcher(engine, game, pageConfig.daily, dealer);
  const arrival = await arrive(engine, game, pageConfig.daily, launcher);

  await breathe();
  const view = new TableView(byId("table"), arrival.play.line.position, settings);

  await breathe();
  const explainer = new Explainer(occasional());
  const coach = new Coach(engine, solver(), explainer);
  const pars = new Pars(engine, solver());
  const verdicts = new Verdicts(director, engine, coach, notice);
  const goals = new Goals(director, view);
  const coaching = { controls: director, engine, coach, goals, verdicts, view, notice };
  const hint = hinter(coaching);
  const finder = new Finder(director, view, notice);
  const secondTry = new SecondTry(coaching);
  const kit = {
    director,
    engine,
    game,
    pageConfig,
    coach,
    explainer,
    pars,
    verdicts,
    secondTry,
    hint,
    finder,
    notice,
  };
  const playing = new Playing(kit, arrival.play, launcher, arrival.origin);
  startTable(director, notice, engine, view);
  startSurroundings(kit, occasional());
  director.start(playing, {
    ...playing.everywhere,
    ...modeCommands(kit),
    share: () => shareGame(director.scene.subject, notice),
    ...TABLE_COMMANDS,
  });
  greet(kit, playing, arrival);
  searches.load();
  setTimeout(() => dealer.refill(), REFILL_DELAY_MS);
  settingsChanged.on(() => setTimeout(() => dealer.refill(), REFILL_DELAY_MS));
}

startTablePage(director, notice, () => start(config.gamePage as GamePageConfig));
