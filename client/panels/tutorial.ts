/** Three moves on a practice deal. The player's own game waits, untouched. */
import { cardMoved, targetOf } from "../engine/notation.ts";
import type { Move } from "../engine/types.ts";
import type { Session } from "../game/session.ts";
import type { TableConfig } from "../shell/config.ts";
import { actionButton, byId, onAction, onClick } from "../shell/dom.ts";
import { t, theCard } from "../shell/text.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { pointAt } from "./pointing.ts";
import type { Room } from "./room.ts";

export function offerTutorial({ notice }: Room): void {
  if (settings.offeredTutorial) return;
  changeSettings({ offeredTutorial: true });
  const accept = { label: t("tutorial.accept"), run: () => actionButton("tutorial").click() };
  notice.stand(t("tutorial.offer"), { choices: [{ ...accept, primary: true }] });
}

export function startTutorial(room: Room, { deal, steps }: TableConfig["tutorial"]): void {
  const { play, launcher, docks, hand, notice } = room;
  let waiting: Session | undefined;
  const currentStep = (): [string, Move] | undefined => steps[play.session.cursor];

  const teach = (): void => {
    const [lesson, move] = currentStep() ?? [];
    const card = move && cardMoved(move);
    const host = move && play.position.topOf(targetOf(move));
    const blanks = { card: card ? theCard(card) : "", host: host ? theCard(host) : "" };
    const ending = `${t(`tutorial.fill-${play.game.fill}`)} ${t("tutorial.coach")}`;
    byId("tutorial-text").textContent = lesson ? t(`tutorial.${lesson}`, blanks) : ending;
    const step = Math.min(play.session.cursor, steps.length) + 1;
    byId("tutorial-place").textContent = t("tutorial.place", { step, count: steps.length + 1 });
    byId("tutorial-done").hidden = Boolean(lesson);
    pointAt(room, move);
  };

  onAction("tutorial", () => {
    docks.close();
    waiting = play.session;
    play.open(launcher.lesson(deal));
    docks.open("tutorial");
    teach();
  });
  onClick("tutorial-done", () => docks.close());
  docks.whenClosed("tutorial", () => {
    if (waiting && play.session.origin === "lesson") play.open(waiting);
  });
  play.changed.on(() => {
    if (play.session.origin !== "lesson") docks.close("tutorial");
    else if (docks.isOpen("tutorial")) teach();
  });
  hand.gates.push((move) => {
    const [lesson, wanted] = (docks.isOpen("tutorial") && currentStep()) || [];
    const isAnyPlace = lesson === "choose" && cardMoved(move) === cardMoved(wanted ?? "");
    if (!wanted || move === wanted || isAnyPlace) return true;
    notice.say(t("tutorial.this-one"));
    return false;
  });
}
