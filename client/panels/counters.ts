/** The deal's name, the clock, the move count and the score; and pausing. */
import { noonOn } from "../game/daily.ts";
import { isPanelOpen, panelChanged } from "../shell/dialogs.ts";
import { afterPaint, byId, onAction, onClick } from "../shell/dom.ts";
import { dateText, t, timeText } from "../shell/text.ts";
import type { SavedGame } from "../store/saved-game.ts";
import { focusTable } from "./notice.ts";
import type { Room } from "./room.ts";

export function dealName({
  start,
  daily,
  grade,
}: Pick<SavedGame, "start" | "daily" | "grade">): string {
  if (daily)
    return t("deal.daily", { date: dateText(noonOn(daily), { day: "numeric", month: "short" }) });
  if (typeof start === "string") return t("deal.board");
  const number = t("deal.number", { number: start });
  return grade ? `${t(`grade.${grade}`)} · ${number}` : number;
}

export function startCounters({ play, docks, hand, view }: Room): void {
  const curtain = byId("paused");
  const clockText = byId("clock");

  const showTime = (): void => {
    const time = timeText(play.session.clock.ms);
    if (clockText.textContent !== time) clockText.textContent = time;
  };

  const runClock = (): void => {
    const { facts, clock, cursor, nextMove, position } = play.session;
    const isUnderWay =
      facts.startedAt !== undefined && Boolean(cursor || nextMove) && !position.isWon;
    const isAway = document.hidden || !curtain.hidden || isPanelOpen() || docks.isOpen("review");
    clock.run(isUnderWay && !isAway);
    showTime();
  };

  const pause = (isPaused: boolean): void => {
    if (isPaused === hand.isPaused) {
      runClock();
      return;
    }
    const hadFocus = curtain.matches(":focus-within");
    curtain.hidden = !isPaused;
    view.element.inert = hand.isPaused = isPaused;
    if (isPaused) byId("resume").focus();
    else if (hadFocus) focusTable();
    runClock();
  };

  const count = (): void => {
    const { session, engine, game } = play;
    byId("move-count").textContent = t("common.moves", { count: session.cursor });
    if (!game.draw) return;
    const points = engine.score(session.start, session.played);
    byId("score").textContent = t("table.score", { count: points });
  };

  play.changed.on(({ moves }) => {
    const { origin, facts } = play.session;
    pause(false);
    // Laying out new text would hold up the first frame of a move.
    if (moves.length) afterPaint(count);
    else {
      count();
      byId("deal-name").textContent = origin === "lesson" ? t("deal.lesson") : dealName(facts);
    }
  });
  onAction("pause", () => pause(Boolean(curtain.hidden)));
  onClick("resume", () => pause(false));
  document.addEventListener("visibilitychange", runClock);
  panelChanged.on(runClock);
  docks.changed.on(() => pause(false));
  setInterval(showTime, 250);
}
