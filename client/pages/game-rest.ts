/** The part of a game's page that is fetched once the table can be played. */
import { director } from "../director/director.ts";
import type { Cause } from "../director/mode.ts";
import { Line } from "../engine/line.ts";
import type { Link, Move } from "../engine/types.ts";
import { startBackup } from "../features/backup/dialog.ts";
import { tellOfChallenge } from "../features/challenge/receiving.ts";
import { startContact } from "../features/contact/form.ts";
import * as dailies from "../features/daily/dailies.ts";
import { dayOf } from "../features/daily/dates.ts";
import { startDailyDialog } from "../features/daily/dialog.ts";
import { startToday } from "../features/daily/today.ts";
import { startFinder, toggleFinder } from "../features/finder/finder.ts";
import * as goals from "../features/hints/goals.ts";
import { giveHint, startHints } from "../features/hints/hints.ts";
import { startSecondTries } from "../features/hints/second-try.ts";
import * as verdicts from "../features/hints/verdicts.ts";
import { startMoveList } from "../features/moves/move-list.ts";
import { startParCounter } from "../features/par/counter.ts";
import { seekPars } from "../features/par/seeking.ts";
import { help } from "../features/play/playable.ts";
import { startSetAside } from "../features/play/set-aside.ts";
import { LossReview } from "../features/review/loss-review.ts";
import { LuckReview } from "../features/review/luck-review.ts";
import type { Reviewed } from "../features/review/review.ts";
import { WinReview } from "../features/review/win-review.ts";
import { downloadGame, shareGame } from "../features/sharing/sharing.ts";
import { startStatistics } from "../features/statistics/dialog.ts";
import { followCopy } from "../features/sync/start.ts";
import { Lesson } from "../features/tutorial/lesson.ts";
import { startVictory } from "../features/victory/victory.ts";
import { watchSolution } from "../features/watch/watch.ts";
import { findGame, gamePage } from "../site/config.ts";
import { linkToTable } from "./table-page.ts";

export { startContact };

function review(reviewed: Reviewed, cause?: Cause): void {
  const { isWon, game } = reviewed.line.position;
  const Review = isWon ? WinReview : game.draw ? LuckReview : LossReview;
  director.enter(new Review(reviewed), cause);
}

export function reviewLink({ link, isOwn }: { link: Link; isOwn: boolean }): void {
  const line = Line.of(findGame(gamePage.game), link.start, link.moves);
  review({ line, link: { ...link, daily: link.daily ?? dayOf(link.start) }, isOwn }, "open");
}

export function startLesson(cause: Cause, played?: Move[]): void {
  director.leaveAll();
  director.enter(new Lesson(played), cause);
}

export function startRest(): void {
  verdicts.startVerdicts();
  goals.startGoals();
  startHints();
  startSecondTries();
  startFinder();
  startMoveList();
  seekPars();
  startParCounter();
  dailies.followDailies();
  startToday();
  startDailyDialog();
  startVictory();
  startSetAside();
  startStatistics();
  startBackup();
  followCopy();
  void tellOfChallenge();
  startContact(linkToTable);
  const { check, warnsAgainst } = verdicts;
  Object.assign(help, { hint: giveHint, find: toggleFinder, check, warnsAgainst });
  director.offer({
    review: () => review({ line: director.shown, isOwn: !director.scene.isPractice }),
    watch: watchSolution,
    tutorial: () => startLesson("deal"),
    share: () => shareGame(director.scene.subject),
    download: () => downloadGame(director.scene.subject),
  });
}
