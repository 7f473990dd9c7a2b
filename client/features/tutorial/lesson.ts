/** The tutorial: a move for each rule on a practice board, which can then be played out. */

import { html, type TemplateResult } from "lit-html";
import type { Arguments, Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Cause, Mode, Scene } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import { cardMoved, joinMoves } from "../../engine/notation.ts";
import { isPile, targetSlot } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { findGame, gamePage } from "../../site/config.ts";
import { t, theCard } from "../../site/text.ts";
import { changeSettings, settings, settingsChanged } from "../../store/settings.ts";
import { withChips } from "../../ui/chips.ts";
import { playableCommands } from "../play/playable.ts";

interface Step {
  name: string;
  move: Move;
  /** How many moves are made before it. */
  cursor: number;
  /** The move is illegal: the player tries it, and sees it refused. */
  isTrial: boolean;
}

function stepsFrom(line: Line): Step[] {
  return gamePage.tutorial.steps.map(([name, move]) => {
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
  readonly #beneath: Mode;
  readonly #steps: Step[];
  #line: Line;
  /** The trial that has been refused since a card last moved. */
  #tried: Step | undefined;

  /** `played` are the moves that a reload has kept. */
  constructor(played: Move[] = []) {
    const [game, { board }] = [findGame(gamePage.game), gamePage.tutorial];
    const opening = Line.of(game, board);
    this.#beneath = director.mode;
    this.#steps = stepsFrom(opening);
    const kept = engine.isLegal(opening.position, played) ? played : [];
    this.#line = Line.of(game, board, kept);
  }

  get scene(): Scene {
    return {
      subject: this.#line,
      title: t("deal.lesson"),
      address: { ...this.#beneath.scene.address, lesson: joinMoves(this.#line.played) },
      isPractice: true,
      marks: { suggested: this.#due[0]?.move },
      dock: { id: "tutorial", view: this.#view() },
      victory: this.#line.position.isWon ? {} : undefined,
    };
  }

  get commands(): Handlers {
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
      ...playableCommands(line, (next, cause) => this.#go(next, cause)),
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
    settingsChanged.on(() => director.refresh(), until);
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
    notice.clear();
    director.show(cause);
  }

  #view(): TemplateResult {
    const [current] = this.#due;
    const [step, count] = [this.#steps.indexOf(current as Step) + 1, this.#steps.length];
    const isAsking = !settings.autoPlay;
    const place = html`<span class="step-count" aria-hidden="true">${step}/${count}</span><span
      class="unseen">${t("tutorial.place", { step, count })} </span>`;
    const text = withChips(current ? this.#instruction(current) : this.#ending(isAsking));
    const ending = html`<div id="tutorial-ending">
      <button type="button" class="button ${isAsking ? "" : "primary"}" id="tutorial-done"
        data-action="close">${t(isAsking ? "tutorial.no" : "tutorial.done")}</button>
      <button type="button" class="button primary" id="tutorial-auto-play" ?hidden=${!isAsking}
        @click=${() => this.#acceptAutoPlay()}>${t("tutorial.yes")}</button>
    </div>`;
    return html`<p id="tutorial-text" role="status">${current && place}${text}</p>${current ? "" : ending}`;
  }

  #acceptAutoPlay(): void {
    director.run("close");
    changeSettings({ autoPlay: true });
    notice.say(t("tutorial.auto-play-on"));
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
