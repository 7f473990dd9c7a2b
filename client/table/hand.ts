import type { Engine, Refusal } from "../engine/engine.ts";
import { DRAW, FOUNDATION } from "../engine/notation.ts";
import { foundationSlot, isFoundation, isPile, targetSlot } from "../engine/position.ts";
import type { Card, Move, Slot } from "../engine/types.ts";
import { Signal } from "../lib/signal.ts";
import type { Hit } from "./hitting.ts";
import { sounds } from "./sound.ts";
import type { TableView } from "./view.ts";

/** Why nothing moved: a rule, a card with no place to go, or a table that takes no moves now. */
export type Objection = Refusal | "nowhere" | "locked";

/** Whoever the hand plays for. */
export interface Player {
  mayMove(): boolean;
  /** Whether a card that fits its foundation and a pile waits to be told which. */
  wantsToChoose(): boolean;
  /** The move is legal. `hadOtherPlaces` if the hand chose the foundation among them. */
  move(move: Move, hadOtherPlaces: boolean): void;
  object(objection: Objection, card?: Card): void;
}

const moveTo = (card: Card, slot: Slot): Move =>
  `${card}-${isFoundation(slot) ? FOUNDATION : slot}`;

/** The card that the player holds. Taps, drags, keys and typed moves all end here. */
export class Hand {
  /** A card has been picked up and waits for a place, or has been put down. */
  readonly changed = new Signal();
  readonly #engine: Engine;
  readonly #view: TableView;
  readonly #player: Player;
  #card: Card | undefined;

  constructor(engine: Engine, view: TableView, player: Player) {
    this.#engine = engine;
    this.#view = view;
    this.#player = player;
    view.drawn.on((what) => what === "position" && this.putDown());
  }

  get card(): Card | undefined {
    return this.#card;
  }

  /** The slots that accept a card, its foundation first. */
  targets(card: Card): Slot[] {
    const moves = this.#engine.moves(this.#view.position);
    return moves.filter((move) => move.startsWith(`${card}-`)).map(targetSlot);
  }

  canLift(card: Card): boolean {
    return this.#player.mayMove() && !this.#whyStuck(card);
  }

  /** The cards of a slot that can go somewhere, the likeliest first. */
  movable(slot: Slot): Card[] {
    const cards = this.#view.position.visibleIn(slot).filter((card) => this.targets(card).length);
    const goesHome = (card: Card): number => Number(this.targets(card).some(isFoundation));
    return cards.sort((a, b) => goesHome(b) - goesHome(a));
  }

  /** With `ask`, the card is picked up even if it has an obvious place. */
  tap({ slot, card }: Hit, ask = false): void {
    const held = this.#card;
    if (!this.#player.mayMove()) this.#player.object("locked");
    else if (slot === "stock") this.attempt(DRAW);
    else if (!held) this.#tapWithEmptyHand(slot, card, ask);
    else if (this.#view.position.slotOf(held) === slot && (card ?? held) === held) this.putDown();
    else if (this.#accepting(held, [slot]) || !card || isFoundation(slot)) this.drop(held, [slot]);
    // The tap may have been meant to place the held card, so it must not play this one.
    else if (this.targets(card).length) this.#tapWithEmptyHand(slot, card, true);
    else this.drop(held, [slot]);
  }

  /** Lights the places that accept a card. */
  light(card: Card): void {
    this.#view.mark("picked", this.#view.position.runFrom(card));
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
    const isElsewhere = slot && slot !== this.#view.position.slotOf(card);
    if (isElsewhere && (isPile(slot) || isFoundation(slot))) this.attempt(moveTo(card, slot));
    else this.putDown();
  }

  /** Plays a move, or says why not. */
  attempt(move: Move, hadOtherPlaces = false): void {
    this.putDown();
    const refusal = this.#engine.whyNot(this.#view.position, move);
    if (!this.#player.mayMove()) this.#player.object("locked");
    else if (refusal) this.#refuse(refusal);
    else this.#player.move(move, hadOtherPlaces);
  }

  #whyStuck(card: Card): Refusal | undefined {
    const refusal = this.#engine.whyNot(this.#view.position, `${card}-1`);
    return refusal === "covered" || refusal === "face-down" ? refusal : undefined;
  }

  /** Any foundation stands for the card's own. A card mostly over its own slot is being put back. */
  #accepting(card: Card, slots: Slot[]): Slot | undefined {
    if (slots[0] === this.#view.position.slotOf(card)) return undefined;
    const targets = this.targets(card);
    const meant = slots.map((slot) => (isFoundation(slot) ? foundationSlot(card) : slot));
    return meant.find((slot) => targets.includes(slot));
  }

  #tapWithEmptyHand(slot: Slot, card: Card | undefined, ask: boolean): void {
    this.putDown();
    const { position } = this.#view;
    if (!card) {
      const staysEmpty = isPile(slot) && position.game.fill === "none" && !position.topOf(slot);
      if (staysEmpty) this.#refuse("stays-empty");
      return;
    }
    const [first, ...others] = this.targets(card);
    const stuck = this.#whyStuck(card);
    if (stuck) this.#refuse(stuck);
    else if (!first) this.#refuse("nowhere", card);
    else if (ask || (others.length && !this.#prefersFoundation(card, first))) this.#pickUp(card);
    else this.attempt(moveTo(card, first), others.length > 0);
  }

  #prefersFoundation(card: Card, first: Slot): boolean {
    const { suggested } = this.#view;
    const contradicts = suggested?.startsWith(card) && suggested !== moveTo(card, first);
    return isFoundation(first) && !this.#player.wantsToChoose() && !contradicts;
  }

  #pickUp(card: Card): void {
    this.#card = card;
    this.light(card);
    this.changed.send();
  }

  #refuse(objection: Objection, card?: Card): void {
    this.#player.object(objection, card);
    if (card) this.#view.shake(this.#view.position.runFrom(card));
    sounds.refusal();
  }
}
