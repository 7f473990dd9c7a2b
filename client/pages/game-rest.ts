/** The part of a game's page that is fetched once the table can be played. */
import type { Coach } from "../coach/coach.ts";
import type { Solver } from "../coach/solver.ts";
import type { Explainer } from "../coach/why.ts";
import type { Director } from "../director/director.ts";
import type { Cause } from "../director/mode.ts";
import type { Engine } from "../engine/engine.ts";
import { Line } from "../engine/line.ts";
import type { Game, Link, Move } from "../engine/types.ts";
import { startBackup } from "../features/backup/dialog.ts";
import { Dailies } from "../features/daily/dailies.ts";
import { dayOf } from "../features/daily/dates.ts";
import { startDailyDialog } from "../features/daily/dialog.ts";
import { startToday } from "../features/daily/today.ts";
import type { SecondTry } from "../features/hints/second-try.ts";
import type { Verdicts } from "../features/hints/verdicts.ts";
import type { InstallOffer } from "../features/offline/install.ts";
import type { Pars } from "../features/par/pars.ts";
import type { Help } from "../features/play/playable.ts";
import { startSetAside } from "../features/play/set-aside.ts";
import { LossReview } from "../features/review/loss-review.ts";
import type { Reviewed } from "../features/review/review.ts";
import { WinReview } from "../features/review/win-review.ts";
import { shareGame } from "../features/sharing/sharing.ts";
import { startStatistics } from "../features/statistics/dialog.ts";
import { Lesson } from "../features/tutorial/lesson.ts";
import { startVictory } from "../features/victory/victory.ts";
import { watchSolution } from "../features/watch/watch.ts";
import { config, type GamePageConfig } from "../site/config.ts";
import type { Notice } from "../ui/notice.ts";

export interface RestContext {
  director: Director;
  engine: Engine;
  game: Game;
  notice: Notice;
  help: Help;
  install: InstallOffer;
  pars: Pars;
  verdicts: Verdicts;
  secondTry: SecondTry;
  coach: Coach;
  explainer: Explainer;
  /** Searches lost games for their mistakes. */
  studier: Solver;
}

/** The modes in which a page can open. */
export interface Rest {
  reviewLink(found: { link: Link; isOwn: boolean }): void;
  resumeLesson(played: Move[]): void;
}

export function startRest(context: RestContext): Rest {
  const { director, engine, game, notice, install, pars, studier } = context;
  const { daily: schedule, tutorial } = config.gamePage as GamePageConfig;
  const review = (reviewed: Reviewed, cause?: Cause): void => {
    const Review = reviewed.line.position.isWon ? WinReview : LossReview;
    director.enter(new Review(context, reviewed), cause);
  };
  const teach = (cause: Cause, played?: Move[]): void => {
    director.leaveAll();
    director.enter(new Lesson({ ...context, tutorial }, played), cause);
  };

  const dailies = new Dailies(game.name, schedule);
  startToday(director, dailies);
  startDailyDialog(director, dailies, pars);
  startVictory({ controls: director, pars, dailies, install });
  startSetAside(director, game.name);
  startStatistics(engine, pars, studier);
  startBackup(director, engine);
  director.offer({
    review: () => review({ line: director.shown, isOwn: true }),
    watch: () => watchSolution(context),
    tutorial: () => teach("deal"),
    share: () => shareGame(director.scene.subject, notice),
  });
  return {
    reviewLink: ({ link, isOwn }) => {
      const line = Line.of(engine, game, link.start, link.moves);
      const daily = link.daily ?? dayOf(schedule, link.start);
      review({ line, link: { ...link, daily }, isOwn }, "open");
    },
    resumeLesson: (played) => teach("open", played),
  };
}
