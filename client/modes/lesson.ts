/** The tutorial: a few moves on a practice deal, which can then be played out. */
import type { Handlers } from "../director/commands.ts";
import type { Cause, Mode, Scene } from "../director/mode.ts";
import { cardMoved, targetOf } from "../engine/notation.ts";
import type { Move } from "../engine/types.ts";
import { Line } from "../game/line.ts";
import { choiceOf } from "../hud/choices.ts";
import { setHidden, showDock } from "../hud/docks.ts";
import { byId, setText } from "../lib/dom.ts";
import { t, theCard } from "../page/text.ts";
import { changeSettings, settings } from "../store/settings.ts";
import type { Kit } from "./kit.ts";
import { playableCommands } from "./playable.ts";

export function offerLesson({ director, notice }: Kit): void {
  if (settings.offeredTutorial) return;
  changeSettings({ offeredTutorial: true });
  const accept = { ...choiceOf(director, "tutorial", "tutorial.accept"), primary: true };
  notice.stand(t("tutorial.offer"), { choices: [accept] });
}

export class Lesson implements Mode {
  readonly name = "lesson";
  readonly #kit: Kit;
  readonly #beneath: Mode;
  #line: Line;

  constructor(kit: Kit) {
    this.#kit = kit;
    this.#beneath = kit.director.mode;
    this.#line = Line.of(kit.engine, kit.game, kit.pageConfig.tutorial.deal);
  }

  get scene(): Scene {
    return {
      subject: this.#line,
      title: t("deal.lesson"),
      address: this.#beneath.scene.address,
      isPractice: true,
      suggested: this.#step?.[1],
      victory: this.#line.position.isWon ? {} : undefined,
    };
  }

  get commands(): Handlers {
    const { director, notice } = this.#kit;
    const line = this.#line;
    const remind = (): void => notice.say(t("tutorial.this-one"));
    const move = (move: Move): void =>
      this.#fits(move) ? this.#go(line.play(move), "move") : remind();
    return {
      ...playableCommands(this.#kit, line, (next, cause) => this.#go(next, cause)),
      ...(this.#step && { hint: remind }),
      move: !line.position.isWon && move,
      restart: () => this.#go(line.seek(0), "jump"),
      close: () => director.leave(),
      find: false,
      pause: false,
    };
  }

  enter(until: AbortSignal): void {
    showDock("tutorial", until);
    this.#teach();
  }

  /** The step to teach now. There is none once the player has left the lesson's path. */
  get #step(): [name: string, move: Move] | undefined {
    const { steps } = this.#kit.pageConfig.tutorial;
    const isOnPath = this.#line.played.every((move, at) => move === steps[at]?.[1]);
    return isOnPath ? steps[this.#line.cursor] : undefined;
  }

  #fits(move: Move): boolean {
    const [name, wanted] = this.#step ?? [];
    return (
      !wanted || move === wanted || (name === "choose" && cardMoved(move) === cardMoved(wanted))
    );
  }

  #go(line: Line, cause: Cause): void {
    this.#line = line;
    this.#teach();
    this.#kit.director.show(cause);
  }

  #teach(): void {
    const { game, pageConfig } = this.#kit;
    const { position, cursor } = this.#line;
    const [name, move] = this.#step ?? [];
    const [card, host] = [move && cardMoved(move), move && position.topOf(targetOf(move))];
    const blanks = { card: card ? theCard(card) : "", host: host ? theCard(host) : "" };
    const ending = position.isWon
      ? t("tutorial.won")
      : `${t(`tutorial.fill-${game.fill}`)} ${t("tutorial.coach")}`;
    setText("tutorial-text", name ? t(`tutorial.${name}`, blanks) : ending);
    const count = pageConfig.tutorial.steps.length + 1;
    byId("tutorial-place").textContent = t("tutorial.place", {
      step: name ? cursor + 1 : count,
      count,
    });
    setHidden(byId("tutorial-done"), Boolean(name));
  }
}
