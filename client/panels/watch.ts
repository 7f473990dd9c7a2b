/** Plays the solution on the table, move by move. */
import { byId, onAction, onClick } from "../shell/dom.ts";
import { t } from "../shell/text.ts";
import { hintText } from "./hints.ts";
import { pointAt } from "./pointing.ts";
import type { Room } from "./room.ts";
import type { Verdicts } from "./verdicts.ts";

const MOVE_MS = 1300;

export function startWatching(room: Room, verdicts: Verdicts): void {
  const { play, coach, docks, notice } = room;
  let isRunning = false;
  let next: string | undefined;
  let timer: number | undefined;
  let isOwnMove = false;

  const step = (): void => {
    if (!next) return;
    isOwnMove = true;
    play.move(next, { autoPlay: false });
    isOwnMove = false;
  };

  const run = (running: boolean): void => {
    isRunning = running;
    byId("watch-toggle").textContent = t(running ? "tool.pause" : "tool.resume");
    clearTimeout(timer);
    const speed = Number(byId<HTMLSelectElement>("watch-speed").value);
    if (running && next) timer = setTimeout(step, MOVE_MS / speed);
  };

  const prepare = async (isOpening: boolean): Promise<void> => {
    next = undefined;
    const advice = await verdicts.ask((signal) => coach.advise(play.session.history, signal));
    if (!advice || !(isOpening || docks.isOpen("watch"))) return;
    if (advice.verdict !== "winnable") {
      docks.close("watch");
      if (advice.verdict === "lost") await verdicts.offerWayBack();
      else notice.stand(t("verdict.unknown"));
      return;
    }
    next = advice.move;
    play.markAssisted();
    notice.moveOn();
    docks.open("watch");
    const left = t("watch.left", { count: advice.movesLeft });
    byId("watch-text").textContent = `${hintText(play.position, next, advice.reason)} ${left}`;
    pointAt(room, next);
    run(isOpening || isRunning);
    if (isOpening) byId("watch-toggle").focus({ preventScroll: true });
  };

  onAction("watch", () => {
    for (const dock of ["review", "tutorial"] as const) docks.close(dock);
    if (play.position.isWon) notice.say(t("watch.already-won"));
    else void prepare(true);
  });
  onClick("watch-toggle", () => run(!isRunning));
  onClick("watch-step", () => {
    run(false);
    step();
  });
  byId("watch-speed").addEventListener("change", () => run(isRunning));
  docks.whenClosed("watch", () => {
    run(false);
    pointAt(room);
  });
  play.changed.on(({ cause }) => {
    if (!docks.isOpen("watch")) return;
    if (!isOwnMove) run(false);
    const isSameGame = cause !== "deal" && cause !== "open";
    if (isSameGame && !play.position.isWon) void prepare(false);
    else docks.close();
  });
}
