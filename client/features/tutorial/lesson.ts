/** The tutorial: a move for each rule on a practice board, which can then be played out. */
import type { Arguments, Handlers } from "../../director/commands.ts";
import type { Cause, Mode, Scene } from "../../director/mode.ts";
import { Line } from "../../engine/line.ts";
import { cardMoved } from "../../engine/notation.ts";
import { isPile, targetSlot } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { byId, element, setText } from "../../lib/dom.ts";
import { t, theCard } from "../../site/text.ts";
import { changeSettings, settings, settingsChanged } from "../../store/settings.ts";
import { withChips } from "../../ui/chips.ts";
import { choiceOf } from "../../ui/choices.ts";
import { setHidden, showDock } from "../../ui/docks.ts";
import { playableCommands } from "../play/playable.ts";
import type { Kit } from "../review/kit.ts";

interface Step {
  name: string;
  move: Move;
  /** How many moves are made before it. */
  cursor: number;
  /** The move is illegal: the player tries it, and sees it refused. */
  isTrial: boolean;
}

export function offerLesson({ director, notice }: Kit): void {
  if (settings.offeredTutorial) return;
  changeSettings({ offeredTutorial: true });
  const accept = { ...choiceOf(director, "tutorial", "tutorial.accept"), primary: true };
  notice.stand(t("tutorial.offer"), { choices: [accept], isAside: true });
}

function stepsFrom(line: Line, { engine, pageConfig }: Kit): Step[] {
  return pageConfig.tutorial.steps.map(([name, move]) => {
    const { cursor, position } = line;
    const isTrial = Boolean(engine.whyNot(position, move));
    if (!isTrial) line = line.play(move);
    return { name, move, cursor, isTrial };
  });
}

/** Where a card fits several piles, any will do. */
const fits = (move: Move, step: Step): boolean =>
  cardMoved(move) === cardMoved(step.move) &&
  isPile(targetSlot(move)) === isPile(targetSlot(step.move));

export class Lesson implements Mode {
  readonly name = "lesson";
  readonly #kit: Kit;
  readonly #beneath: Mode;
  readonly #steps: Step[];
  #line: Line;
  /** The trial that has been refused since a card last moved. */
  #tried: Step | undefined;

  constructor(kit: Kit) {
    this.#kit = kit;
    this.#beneath = kit.director.mode;
    this.#line = Line.of(kit.engine, kit.game, kit.pageConfig.tutorial.board);
    this.#steps = stepsFrom(this.#line, kit);
  }

  get scene(): Scene {
    return {
      subject: this.#line,
      title: t("deal.lesson"),
      address: this.#beneath.scene.address,
      isPractice: true,
      suggested: this.#due[0]?.move,
      victory: this.#line.position.isWon ? {} : undefined,
    };
  }

  get commands(): Handlers {
    const { director, notice } = this.#kit;
    const [line, due] = [this.#line, this.#due];
    const [step] = due;
    // Finish would outshine the question with which the lesson ends.
    const isAsking = !settings.autoPlay && line.cursor === (this.#steps.at(-1)?.cursor ?? 0) + 1;
    const remind = (): void => notice.say(t("tutorial.this-one"));
    // The keys cannot reach every covered card, so the move after a trial also ends it.
    const move = (move: Move): void =>
      !step || due.some((one) => !one.isTrial && fits(move, one))
        ? this.#go(line.play(move), "move")
        : remind();
    return {
      ...playableCommands(this.#kit, line, (next, cause) => this.#go(next, cause)),
      ...(step && { hint: false, check: false }),
      ...((step || isAsking) && { finish: false }),
      move: !line.position.isWon && move,
      refused: step?.isTrial && ((attempt) => this.#judgeTrial(step, attempt)),
      restart: () => this.#go(line.seek(0), "jump"),
      close: () => director.leave(),
      find: false,
      pause: false,
    };
  }

  enter(until: AbortSignal): void {
    showDock("tutorial", until);
    const accept = (): void => {
      this.#kit.director.run("close");
      changeSettings({ autoPlay: true });
      this.#kit.notice.say(t("tutorial.auto-play-on"));
    };
    byId("tutorial-auto-play").addEventListener("click", accept, { signal: until });
    settingsChanged.on(() => this.#teach(), until);
    this.#teach();
  }

  /** The steps of this position, in turn. There are none once the player has left the path. */
  get #due(): Step[] {
    const { played, cursor } = this.#line;
    const isOnPath = this.#steps
      .filter((step) => !step.isTrial && step.cursor < cursor)
      .every((step) => fits(played[step.cursor] as Move, step));
    return this.#steps.filter((step) => isOnPath && step.cursor === cursor && step !== this.#tried);
  }

  /** Any attempt on the trial's pile will do, or on the empty pile that it is about. */
  #judgeTrial(step: Step, { objection, card, explain }: Arguments["refused"]): void {
    const { position } = this.#line;
    const isOnItsPile = card && position.slotOf(card) === position.slotOf(cardMoved(step.move));
    const isOnItsGap = objection === "stays-empty" && !position.topOf(targetSlot(step.move));
    if (isOnItsPile || isOnItsGap) this.#go(this.#line, "jump", step);
    else explain();
  }

  #go(line: Line, cause: Cause, tried?: Step): void {
    this.#line = line;
    this.#tried = tried;
    // A step that is written under a notice would not be spoken.
    this.#kit.notice.clear();
    this.#teach();
    this.#kit.director.show(cause);
  }

  #teach(): void {
    const [step] = this.#due;
    const offersAutoPlay = !step && !settings.autoPlay;
    const text = withChips(step ? this.#instruction(step) : this.#ending(offersAutoPlay));
    byId("tutorial-text").replaceChildren(...(step ? this.#count(step) : []), ...text);
    setText("tutorial-done", t(offersAutoPlay ? "tutorial.no" : "tutorial.done"));
    byId("tutorial-done").classList.toggle("primary", !offersAutoPlay);
    setHidden(byId("tutorial-auto-play"), !offersAutoPlay);
    setHidden(byId("tutorial-ending"), Boolean(step));
    setHidden(byId("tutorial-close"), !step);
  }

  #count(current: Step): HTMLElement[] {
    const [step, count] = [this.#steps.indexOf(current) + 1, this.#steps.length];
    return [
      element("span", { class: "step-count", "aria-hidden": "true" }, `${step}/${count}`),
      element("span", { class: "unseen" }, `${t("tutorial.place", { step, count })} `),
    ];
  }

  #instruction({ name, move }: Step): string {
    const [card, host] = [cardMoved(move), this.#line.position.topOf(targetSlot(move))];
    const blanks = { card: card && theCard(card), host: card && host ? theCard(host) : "" };
    return `${this.#tried ? t("tutorial.refused") : ""} ${t(`tutorial.${name}`, blanks)}`.trim();
  }

  #ending(offersAutoPlay: boolean): string {
    const praise = t(this.#line.position.isWon ? "tutorial.won" : "tutorial.learnt");
    return `${praise} ${t(offersAutoPlay ? "tutorial.auto-play" : "tutorial.coach")}`;
  }
}
