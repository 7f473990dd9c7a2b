import { DRAW, FOUNDATION } from "../engine/notation.ts";
import { foundationSlot, isFoundation, isPile, targetSlot } from "../engine/position.ts";
import type { Card, Move, Slot } from "../engine/types.ts";
import type { Play } from "../game/play.ts";
import type { Notice } from "../panels/notice.ts";
import { Signal } from "../shell/signal.ts";
import { capital, t, theCard } from "../shell/text.ts";
import { changeSettings, settings } from "../store/settings.ts";
import type { Hit } from "./hitting.ts";
import { sounds } from "./sound.ts";
import type { TableView } from "./view.ts";

/** Stops a legal move, and says why itself, by returning false. */
export type Gate = (move: Move) => boolean;

const moveTo = (card: Card, slot: Slot): Move =>
  `${card}-${isFoundation(slot) ? FOUNDATION : slot}`;

/** The card that the player holds. Taps, drags, keys and typed moves all end here. */
export class Hand {
  /** A card has been picked up and waits for a place, or has been put down. */
  readonly changed = new Signal();
  readonly gates: Gate[] = [];
  /** True while the table shows something other than the game, such as a review. */
  isLocked = false;
  isPaused = false;
  /** The move that a hint or a lesson shows, which a tap on its card must not contradict. */
  suggested: Move | undefined;
  readonly #play: Play;
  readonly #view: TableView;
  readonly #notice: Notice;
  #card: Card | undefined;

  constructor(play: Play, view: TableView, notice: Notice) {
    this.#play = play;
    this.#view = view;
    this.#notice = notice;
    view.drawn.on((what) => what === "position" && this.putDown());
  }

  get card(): Card | undefined {
    return this.#card;
  }

  get isIdle(): boolean {
    return this.isLocked || this.isPaused || this.#play.position.isWon;
  }

  /** The slots that accept a card, its foundation first. */
  targets(card: Card): Slot[] {
    const moves = this.#play.engine.moves(this.#play.position);
    return moves.filter((move) => move.startsWith(`${card}-`)).map(targetSlot);
  }

  canLift(card: Card): boolean {
    const refusal = this.#play.engine.whyNot(this.#play.position, `${card}-1`);
    return !this.isIdle && refusal !== "covered" && refusal !== "face-down";
  }

  /** The cards of a slot that can go somewhere, the likeliest first. */
  movable(slot: Slot): Card[] {
    const cards = this.#play.position.visibleIn(slot).filter((card) => this.targets(card).length);
    const goesHome = (card: Card): number => Number(this.targets(card).some(isFoundation));
    return cards.sort((a, b) => goesHome(b) - goesHome(a));
  }

  /** With `ask`, the card is picked up even if it has an obvious place. */
  tap({ slot, card }: Hit, ask = false): void {
    if (this.isIdle) return;
    const held = this.#card;
    if (slot === "stock") this.attempt(DRAW);
    else if (!held) this.#tapWithEmptyHand(slot, card, ask);
    else if (this.#play.position.slotOf(held) === slot && (card ?? held) === held) this.putDown();
    else if (this.#accepting(held, [slot]) || !card || isFoundation(slot)) this.drop(held, [slot]);
    else if (this.targets(card).length) this.#tapWithEmptyHand(slot, card, ask);
    else this.drop(held, [slot]);
  }

  /** Lights the places that accept a card. */
  light(card: Card): void {
    this.#view.mark("picked", this.#play.position.runFrom(card));
    this.#view.mark("target", [], this.targets(card));
  }

  /** Shows where a dragged card would land. */
  hover(card: Card, slots: Slot[]): void {
    const target = this.#accepting(card, slots);
    this.#view.mark("over", [], target ? [target] : []);
  }

  putDown(): void {
    for (const mark of ["picked", "target", "over"] as const) this.#view.mark(mark);
    if (!this.#card) return;
    this.#card = undefined;
    this.changed.send();
  }

  /** Lets a card go over these slots, likeliest first. */
  drop(card: Card, slots: Slot[]): void {
    const slot = this.#accepting(card, slots) ?? slots[0];
    const isElsewhere = slot && slot !== this.#play.position.slotOf(card);
    if (isElsewhere && (isPile(slot) || isFoundation(slot))) this.attempt(moveTo(card, slot));
    else this.putDown();
  }

  /** Plays a move, or says why not. */
  attempt(move: Move): void {
    this.putDown();
    if (this.isIdle) return;
    const refusal = this.#play.engine.whyNot(this.#play.position, move);
    if (refusal) this.#refuse(t(`refusal.${refusal}`));
    else if (this.#play.isFull) this.#refuse(t("table.full"));
    else if (this.gates.every((allows) => allows(move))) this.#play.move(move);
  }

  /** Any foundation stands for the card's own. */
  #accepting(card: Card, slots: Slot[]): Slot | undefined {
    const targets = this.targets(card);
    const meant = slots.map((slot) => (isFoundation(slot) ? foundationSlot(card) : slot));
    return meant.find((slot) => targets.includes(slot));
  }

  #tapWithEmptyHand(slot: Slot, card: Card | undefined, ask: boolean): void {
    this.putDown();
    const { engine, position } = this.#play;
    if (!card) {
      const staysEmpty = isPile(slot) && position.game.fill === "none" && !position.topOf(slot);
      if (staysEmpty) this.#refuse(t("refusal.stays-empty"));
      return;
    }
    const [first, ...others] = this.targets(card);
    if (!this.canLift(card)) this.#refuse(t(`refusal.${engine.whyNot(position, `${card}-1`)}`));
    else if (!first) this.#refuse(capital(t("table.nowhere", { card: theCard(card) })), card);
    else if (ask || (others.length && !this.#prefersFoundation(card, first))) this.#pickUp(card);
    else {
      this.attempt(moveTo(card, first));
      if (others.length && !this.#play.position.isWon) this.#tellOfHolding();
    }
  }

  #prefersFoundation(card: Card, first: Slot): boolean {
    const contradicts = this.suggested?.startsWith(card) && this.suggested !== moveTo(card, first);
    return isFoundation(first) && !settings.askFirst && !contradicts;
  }

  #pickUp(card: Card): void {
    this.#card = card;
    this.light(card);
    this.changed.send();
  }

  #tellOfHolding(): void {
    const { session } = this.#play;
    const isEarly = session.cursor < 8 || session.origin === "lesson";
    if (settings.toldOfHolding || isEarly) return;
    changeSettings({ toldOfHolding: true });
    this.#notice.say(t("table.holding"));
  }

  #refuse(reason: string, card?: Card): void {
    this.#notice.say(reason);
    if (card) this.#view.shake(this.#play.position.runFrom(card));
    sounds.refusal();
  }
}
