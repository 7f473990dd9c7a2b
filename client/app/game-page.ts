/** A game's page: makes its parts and ties them together. */
import { startAnnouncer } from "../access/announcer.ts";
import { Arrows } from "../access/arrows.ts";
import { startCommandBox } from "../access/command-box.ts";
import { startShortcuts } from "../access/shortcuts.ts";
import { Coach } from "../coach/coach.ts";
import { Solver } from "../coach/solver.ts";
import { startBackup } from "../dialogs/backup.ts";
import { DailyDialog } from "../dialogs/daily.ts";
import { startDealDialog } from "../dialogs/deal.ts";
import { startSetAside } from "../dialogs/set-aside.ts";
import { startSettings } from "../dialogs/settings.ts";
import { share } from "../dialogs/sharing.ts";
import { startStatistics } from "../dialogs/statistics.ts";
import { Director } from "../director/director.ts";
import { Engine } from "../engine/engine.ts";
import { Dealer } from "../game/dealer.ts";
import { Launcher } from "../game/launcher.ts";
import { addressOf } from "../game/links.ts";
import { Pars } from "../game/pars.ts";
import { startButtons } from "../hud/buttons.ts";
import { startCounters } from "../hud/counters.ts";
import { Finder } from "../hud/finder.ts";
import { hinter } from "../hud/hints.ts";
import { Notice } from "../hud/notice.ts";
import { startParCounter } from "../hud/par-counter.ts";
import { playerFor } from "../hud/player.ts";
import { reportSaving } from "../hud/save-state.ts";
import { stageScenes } from "../hud/staging.ts";
import { Verdicts } from "../hud/verdicts.ts";
import { startVictory } from "../hud/victory.ts";
import { afterPaint, byId } from "../lib/dom.ts";
import type { Kit } from "../modes/kit.ts";
import { offerLesson } from "../modes/lesson.ts";
import { modeCommands, reviewOf } from "../modes/list.ts";
import { wasLeftPaused } from "../modes/paused.ts";
import { Playing } from "../modes/playing.ts";
import { followAttention } from "../page/attention.ts";
import { config, findGame, type GamePageConfig } from "../page/config.ts";
import { t } from "../page/text.ts";
import { settings, settingsChanged } from "../store/settings.ts";
import { recoverWrites } from "../store/writing.ts";
import { Hand } from "../table/hand.ts";
import { setSpeed } from "../table/motion.ts";
import { Pointer } from "../table/pointer.ts";
import { hidesCards } from "../table/pointing.ts";
import { setSound } from "../table/sound.ts";
import { TableView } from "../table/view.ts";
import { keepAddress } from "./address.ts";
import { type Arrival, arrive, leavesForAnotherGame } from "./arrival.ts";
import { startPage } from "./every-page.ts";
import { seekPars } from "./par-seeking.ts";

/** Looking for the next deals waits until the first has been laid. */
const REFILL_DELAY_MS = 2500;

const director = new Director();
const notice = new Notice(director);

function restArticleWhileUnread(): void {
  const rest = (): boolean => byId("rules").classList.toggle("unread", scrollY === 0);
  addEventListener("scroll", rest);
  byId("rules").classList.add("unread");
}

/** Starting in several short tasks keeps a slow phone responsive. */
const breathe = (): Promise<void> => new Promise((resume) => setTimeout(resume));

function startTable(engine: Engine, view: TableView): void {
  const applySettings = (): void => {
    setSpeed(settings.speed);
    setSound(settings.sound);
    view.fit(settings.leftHanded);
  };
  applySettings();
  settingsChanged.on(applySettings);
  stageScenes(director, view);
  notice.isInTheWay = (height) => hidesCards(view, height);
  view.drawn.on(() => notice.place());
  const hand = new Hand(engine, view, playerFor(director, notice));
  const arrows = new Arrows(view, hand);
  new Pointer(view, hand, (slot) => arrows.activate(slot));
  startAnnouncer(director, view, hand);
  startCommandBox(engine, view, hand, arrows, (text) => notice.say(text));
  startShortcuts(director, hand, arrows);
}

function startSurroundings({ engine, game, pageConfig, coach, pars, verdicts }: Kit): void {
  followAttention();
  keepAddress(director);
  startButtons(director);
  startCounters(director, engine);
  seekPars(director, pars, coach);
  startParCounter(director, pars, verdicts, notice);
  startVictory(director, pars);
  startSettings();
  startDealDialog(director);
  startSetAside(director, game.name);
  startBackup(director, engine, startStatistics(pars));
  new DailyDialog(director, game.name, pageConfig.daily, pars);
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
  // A page that comes back from the browser's cache has missed all that was played meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  restArticleWhileUnread();
  startPage(() => {
    if (!document.body.dataset.status) return "";
    const { start, played: moves } = director.scene.subject;
    return addressOf(game.name, { start, moves });
  });
  const isLeaving = recoverWrites().then(() => leavesForAnotherGame(game));
  const [engine, leaves] = await Promise.all([Engine.fetch(config.engine), isLeaving]);
  if (leaves) return;
  const solver = (): Solver => new Solver(config.worker, engine.module);
  // The dealer and the pars each have a Worker, so that a verdict never queues behind them.
  const dealer = new Dealer(game, pageConfig.starters, solver());
  await dealer.recall();
  const launcher = new Launcher(engine, game, pageConfig.daily, dealer);
  const arrival = await arrive(engine, game, pageConfig.daily, launcher);

  await breathe();
  const view = new TableView(byId("table"), arrival.play.line.position, settings.leftHanded);

  await breathe();
  const coach = new Coach(engine, solver());
  const pars = new Pars(engine, solver());
  const verdicts = new Verdicts(director, engine, coach, notice);
  const hint = hinter({ controls: director, coach, verdicts, view, notice });
  const finder = new Finder(director, view);
  const kit = { director, engine, game, pageConfig, coach, pars, verdicts, hint, finder, notice };
  const playing = new Playing(kit, arrival.play, launcher, arrival.origin);
  startTable(engine, view);
  startSurroundings(kit);
  view.element.classList.add("laid");
  director.start(playing, {
    ...playing.everywhere,
    ...modeCommands(kit),
    share: () => share(director.scene.subject, notice),
    type: () => byId("command-text").focus(),
  });
  greet(kit, playing, arrival);
  afterPaint(() => view.element.classList.add("figures-due"));
  setTimeout(() => dealer.refill(), REFILL_DELAY_MS);
  settingsChanged.on(() => setTimeout(() => dealer.refill(), REFILL_DELAY_MS));
}

start(config.gamePage as GamePageConfig).catch((error) => {
  notice.stand(t("table.cannot-start"));
  reportError(error);
});
