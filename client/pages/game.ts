/** A game's page: makes its parts and ties them together. */
import { Coach } from "../coach/coach.ts";
import { SearchModule } from "../coach/search-module.ts";
import { Solver } from "../coach/solver.ts";
import { Explainer } from "../coach/why.ts";
import { keepAddress, keptInThisTab } from "../director/address.ts";
import type { PlainCommand } from "../director/commands.ts";
import { Director } from "../director/director.ts";
import type { Kept } from "../director/mode.ts";
import { Engine } from "../engine/engine.ts";
import { splitMoves } from "../engine/notation.ts";
import { followDailyPage, isDailyPage } from "../features/daily/daily-page.ts";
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
import { followEntrance } from "../features/play/entrance.ts";
import { Launcher } from "../features/play/launcher.ts";
import { Paused, wasLeftPaused } from "../features/play/paused.ts";
import type { Help } from "../features/play/playable.ts";
import { Playing } from "../features/play/playing.ts";
import { reportSaving } from "../features/play/save-state.ts";
import { type StartUp, startUp } from "../features/play/start-up.ts";
import { offerLesson } from "../features/tutorial/offer.ts";
import { breathe } from "../lib/breathe.ts";
import { afterPaint, byId } from "../lib/dom.ts";
import { config, findGame, type GamePageConfig } from "../site/config.ts";
import { t } from "../site/text.ts";
import { gatherSaves } from "../store/migration.ts";
import { settings, settingsChanged } from "../store/settings.ts";
import { TableView } from "../table/view.ts";
import { Notice } from "../ui/notice.ts";
import type { Rest, RestContext } from "./game-rest.ts";
import { startTable, startTablePage, TABLE_COMMANDS } from "./table-page.ts";

const director = new Director();
const notice = new Notice(director);
const install = new InstallOffer();

/** The commands that come with the second script. */
const LATER: PlainCommand[] = ["review", "watch", "tutorial", "share"];
const loadRest = () => import("./game-rest.ts");

function greet(started: StartUp, playing: Playing, rest: Rest | undefined, { lesson }: Kept): void {
  const { origin, toReview, wantsSolution, wouldSpoil, sawSolution, warning } = started;
  const show = (): void => (toReview ? rest?.reviewLink(toReview) : director.run("watch"));
  if (sawSolution) director.run("note-help");
  if (lesson !== undefined) rest?.resumeLesson(splitMoves(lesson));
  else if (wouldSpoil) {
    notice.stand(t("deal.spoils"), { choices: [{ label: t("deal.spoil"), run: show }] });
  } else if (toReview || wantsSolution) show();
  else if (wasLeftPaused(director.scene)) director.run("pause");
  else if (origin.link) playing.switcher.offerWaiting();
  else if (!director.shown.cursor && !warning) offerLesson(director, notice);
  if (warning) notice.say(warning, { outlastsMoves: true });
}

/** Starts what the table does not wait for. A command that comes before it runs when it has. */
async function startLater(context: RestContext): Promise<void> {
  const starting = new Promise<void>(afterPaint)
    .then(loadRest)
    .then(({ startRest }) => startRest(context));
  const sayFailure = (): void => notice.say(t("table.cannot-start"), { outlastsMoves: true });
  const postpone = (command: PlainCommand) => () =>
    starting.then(() => director.run(command), sayFailure);
  director.offer(Object.fromEntries(LATER.map((command) => [command, postpone(command)])));
  await starting.catch(sayFailure);
}

async function start({ game: name, starters, daily: schedule }: GamePageConfig): Promise<void> {
  const game = findGame(name);
  const isLeaving = gatherSaves().then(() => followEntrance(game));
  const [engine, leaves] = await Promise.all([Engine.fetch(config.rules), isLeaving]);
  if (leaves) return;
  const searches = new SearchModule(config.engine);
  const solver = (isOccasional = false) => new Solver(config.worker, searches, { isOccasional });
  // The dealer and the pars each have a Worker, so that a verdict never queues behind them.
  const dealer = new Dealer(game, starters, solver());
  const launcher = new Launcher(engine, name, schedule);
  const [query, kept] = [new URLSearchParams(location.search), keptInThisTab()];
  const request = { query, keptId: kept.saved, isDailyPage: isDailyPage() };
  const started = await startUp({ engine, game, schedule, launcher, dealer }, request);
  const { play, origin, toReview, wantsSolution } = started;
  const opensInMode = toReview || wantsSolution || kept.lesson !== undefined;
  const early = opensInMode ? await loadRest() : undefined;

  await breathe();
  const view = new TableView(byId("table"), play.line.position, settings);

  await breathe();
  const explainer = new Explainer(solver(true));
  const coach = new Coach(engine, solver(), explainer);
  const pars = new Pars(engine, solver());
  const verdicts = new Verdicts(director, engine, coach, notice);
  const goals = new Goals(director, view);
  const coaching = { controls: director, engine, coach, goals, verdicts, view, notice };
  const finder = new Finder(director, view, notice);
  const secondTry = new SecondTry(coaching);
  const help: Help = {
    hint: hinter(coaching),
    check: () => verdicts.check(),
    find: () => finder.toggle(),
    warnsAgainst: (move) => verdicts.warnsAgainst(move),
  };
  const playing = new Playing({ director, engine, notice, help, play, launcher, dealer }, origin);
  pars.found.on(({ par, ...deal }) => play.note(deal, { par }));
  startTable(director, notice, engine, view);
  keepAddress(director, followDailyPage);
  startCounters(director, engine);
  seekPars(director, pars, coach);
  startParCounter(director, pars, verdicts, notice);
  startDealDialog(director);
  reportSaving(director, notice, t("save.failed"));
  const pause = (): void => director.enter(new Paused(director));
  director.start(playing, { ...playing.everywhere, ...TABLE_COMMANDS, pause });

  const services = { director, engine, game, notice, help, install, pars, verdicts, secondTry };
  const context = { ...services, coach, explainer, studier: solver(true) };
  if (!early) void startLater(context);
  greet(started, playing, early?.startRest(context), kept);
  searches.load();
  dealer.refillSoon();
  settingsChanged.on(() => dealer.refillSoon());
}

startTablePage(director, notice, () => start(config.gamePage as GamePageConfig));
