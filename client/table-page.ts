/** A game's page. Listeners run in the order that they are started here. */
import { startAnnouncer } from "./access/announcer.ts";
import { Arrows } from "./access/arrows.ts";
import { startCommandBox } from "./access/command-box.ts";
import { startShortcuts } from "./access/shortcuts.ts";
import { Coach } from "./coach/coach.ts";
import { Solver } from "./coach/solver.ts";
import { Engine } from "./engine/engine.ts";
import { Dealer } from "./game/dealer.ts";
import { Launcher } from "./game/launcher.ts";
import { addressOf } from "./game/links.ts";
import { Play } from "./game/play.ts";
import { Saver } from "./game/saver.ts";
import { arrive } from "./panels/arrival.ts";
import { startBackup } from "./panels/backup.ts";
import { startControls } from "./panels/controls.ts";
import { startCounters } from "./panels/counters.ts";
import { DailyPanel } from "./panels/daily.ts";
import { Docks } from "./panels/docks.ts";
import { startFinder } from "./panels/finder.ts";
import { startHints } from "./panels/hints.ts";
import { Notice } from "./panels/notice.ts";
import { keepNoticesClear } from "./panels/pointing.ts";
import { Review } from "./panels/review.ts";
import type { Room } from "./panels/room.ts";
import { reportSaving } from "./panels/save-state.ts";
import { startSettings } from "./panels/settings.ts";
import { startSharing } from "./panels/sharing.ts";
import { startStatistics } from "./panels/statistics.ts";
import { startTutorial } from "./panels/tutorial.ts";
import { Verdicts } from "./panels/verdicts.ts";
import { startVictory } from "./panels/victory.ts";
import { startWatching } from "./panels/watch.ts";
import { config, findGame, type TableConfig } from "./shell/config.ts";
import { afterPaint, byId } from "./shell/dom.ts";
import { startShell } from "./shell/start.ts";
import { t } from "./shell/text.ts";
import { settingsChanged } from "./store/settings.ts";
import { recoverWrites } from "./store/writing.ts";
import { Hand } from "./table/hand.ts";
import { shareTimeScale } from "./table/motion.ts";
import { Pointer } from "./table/pointer.ts";
import { stageChanges } from "./table/staging.ts";
import { TableView } from "./table/view.ts";

/** Looking for the next deals waits until the first has been laid. */
const REFILL_DELAY_MS = 2500;

function restArticleWhileUnread(): void {
  const rest = (): boolean => byId("rules").classList.toggle("unread", scrollY === 0);
  addEventListener("scroll", rest);
  byId("rules").classList.add("unread");
}

/** Starting in several short tasks keeps a slow phone responsive. */
const breathe = (): Promise<void> => new Promise((resume) => setTimeout(resume));

function startInput({ play, view, hand, notice }: Room): void {
  const arrows = new Arrows(view, hand);
  new Pointer(view, hand, (slot) => arrows.activate(slot));
  startAnnouncer(play, view, hand);
  startCommandBox(play, view, hand, arrows, notice);
  startShortcuts(hand, arrows);
}

function startCoaching(room: Room, table: TableConfig, showGame: () => void): void {
  const verdicts = new Verdicts(room);
  new Review(room, verdicts, showGame);
  startHints(room, verdicts);
  startWatching(room, verdicts);
  startTutorial(room, table.tutorial);
}

function startPanels(room: Room, table: TableConfig, saver: Saver): void {
  keepNoticesClear(room);
  startControls(room);
  startCounters(room);
  startFinder(room);
  startVictory(room);
  startSharing(room);
  startSettings();
  startBackup(room, startStatistics(saver));
  new DailyPanel(room, table.daily, saver);
  reportSaving(room, saver);
}

async function start(table: TableConfig): Promise<void> {
  let play: Play | undefined;
  const game = findGame(table.game);
  restArticleWhileUnread();
  shareTimeScale();
  startShell(() =>
    play
      ? addressOf(game.name, { start: play.session.facts.start, moves: play.session.played })
      : "",
  );
  const [engine] = await Promise.all([Engine.fetch(config.engine), recoverWrites()]);
  const solver = (): Solver => new Solver(config.worker, engine.module);
  // The dealer has a Worker of its own, so that a verdict never queues behind it.
  const dealer = new Dealer(game, table.starters, solver());
  await dealer.recall();
  const launcher = new Launcher(engine, game, dealer);
  const { session, greet } = await arrive(engine, game, launcher, table.daily);

  await breathe();
  play = new Play(engine, session);
  const saver = new Saver(play);
  const notice = new Notice();
  play.changed.on(() => notice.moveOn());
  const view = new TableView(byId("table"), session.position);
  const showGame = stageChanges(play, view);
  const hand = new Hand(play, view, notice);
  const coach = new Coach(engine, solver());
  const room = { play, launcher, coach, view, hand, notice, docks: new Docks() };
  await breathe();
  startInput(room);
  startCoaching(room, table, showGame);
  startPanels(room, table, saver);

  await breathe();
  view.element.classList.add("laid");
  play.open(session);
  greet(room);
  afterPaint(() => view.element.classList.add("figures-due"));
  setTimeout(() => dealer.refill(), REFILL_DELAY_MS);
  settingsChanged.on(() => setTimeout(() => dealer.refill(), REFILL_DELAY_MS));
}

start(config.table as TableConfig).catch((error) => {
  new Notice().stand(t("table.cannot-start"));
  reportError(error);
});
