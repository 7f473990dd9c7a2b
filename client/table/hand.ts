import type { Refusal } from "../engine/engine.ts";
import { engine } from "../engine/loaded.ts";
import { cardMoved, DRAW, FOUNDATION, rankOf } from "../engine/notation.ts";
import { foundationSlot, isFoundation, isPile, targetSlot } from "../engine/position.ts";
import type { Card, Move, Slot } from "../engine/types.ts";
import { Signal } from "../lib/signal.ts";
import type { Hit } from "./hitting.ts";
import { sounds } from "./sound.ts";
import type { TableView } from "./view.ts";

/**
 * Why nothing moved: a rule, a run in a game that moves single cards, a card with no place to go,
 * or a table that takes no moves now.
 */
export type Objection = Refusal | "run" | "nowhere" | "locked";

/** What a gesture comes to: a legal move, a card picked up, an objection, or an empty hand. */
export interface Intent {
  move?: Move;
  hadOtherPlaces?: boolean;
  pickUp?: Card;
  objection?: Objection;
  /** The card that the objection is about. */
  card?: Card;
}

/** Whoever the hand plays for. */
export interface Player {
  mayMove(): boolean;
  /** Whether a card that fits its foundation and a pile waits to be told which. */
  wantsToChoose(): boolean;
  /** The move is legal. `hadOtherPlaces` if the hand chose the foundation among them. */
  move(move: Move, hadOtherPlaces: boolean): void;
  object(objection: Objection, card?: Card): void;
}

const STUCK: Objection[] = ["covered", "run", "face-down"];

const moveTo = (card: Card, slot: Slot): Move =>
  `${card}-${isFoundation(slot) ? FOUNDATION : slot}`;

/** The card that the player holds. Taps, drags, keys and typed moves all end here. */
export class Hand {
  /** A card has been picked up and waits for a place, or has been put down. */
  readonly changed = new Signal();
  readonly #view: TableView;
  readonly #player: Player;
  #card: Card | undefined;

  constructor(view: TableView, player: Player) {
    this.#view = view;
    this.#player = player;
    view.drawn.on((what) => what === "position" && this.putDown());
  }

  get card(): Card | undefined {
    return this.#card;
  }

  /** The slots that accept a card, its foundation first. */
  targets(card: Card): Slot[] {
    const moves = engine.moves(this.#view.position);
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

  /** What a tap would do. With `ask`, a card is picked up even if it has an obvious place. */
  intentOf({ slot, card }: Hit, ask = false): Intent {
    const inHand = this.#card;
    if (!this.#player.mayMove()) return { objection: "locked" };
    if (slot === "stock") return this.#toPlay(DRAW);
    if (!inHand) return this.#withEmptyHand(slot, card, ask);
    if (this.#view.position.slotOf(inHand) === slot && (card ?? inHand) === inHand) return {};
    const isAboutIt = this.#accepting(inHand, [slot]) || isFoundation(slot);
    // The tap may have been meant to place the card in hand, so it must not play this one.
    if (!isAboutIt && card && this.targets(card).length) return { pickUp: card };
    return this.#toDrop(inHand, [slot]);
  }

  act({ move, hadOtherPlaces = false, pickUp, objection, card }: Intent): void {
    this.putDown();
    if (move) this.#player.move(move, hadOtherPlaces);
    else if (pickUp) {
      this.#card = pickUp;
      this.light(pickUp);
      this.changed.send();
    } else if (objection) {
      this.#player.object(objection, card);
      const shakes = card && (objection === "nowhere" || objection === "run");
      if (shakes) this.#view.shake(this.#view.position.runFrom(card));
      if (objection !== "locked") sounds.refusal();
    }
  }

  tap(hit: Hit, ask = false): void {
    this.act(this.intentOf(hit, ask));
  }

  /** Lets a card go over these slots, likeliest first. */
  drop(card: Card, slots: Slot[]): void {
    this.act(this.#toDrop(card, slots));
  }

  /** Plays a move, or says why not. */
  attempt(move: Move): void {
    this.act(this.#toPlay(move));
  }

  /** Starts the cards of an intent moving, ahead of `act`. */
  preview({ move, pickUp }: Intent): void {
    const view = this.#view;
    if (move) view.startFlight(engine.play(view.position, move));
    else if (pickUp) view.nod(view.position.runFrom(pickUp));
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

  #whyStuck(card: Card): Objection | undefined {
    const objection = this.#whyNot(`${card}-1`);
    return objection && STUCK.includes(objection) ? objection : undefined;
  }

  /** The rules call a run's first card covered, but whoever takes it to a pile means the run. */
  #whyNot(move: Move): Objection | undefined {
    const { position } = this.#view;
    const refusal = engine.whyNot(position, move);
    if (refusal !== "covered" || !isPile(targetSlot(move))) return refusal;
    const card = cardMoved(move);
    const descends = position.runFrom(card).every((one, at) => rankOf(one) === rankOf(card) - at);
    return descends && isPile(position.slotOf(card)) ? "run" : refusal;
  }

  /** Any foundation stands for the card's own. A card mostly over its own slot is being put back. */
  #accepting(card: Card, slots: Slot[]): Slot | undefined {
    if (slots[0] === this.#view.position.slotOf(card)) return undefined;
    const targets = this.targets(card);
    const meant = slots.map((slot) => (isFoundation(slot) ? foundationSlot(card) : slot));
    return meant.find((slot) => targets.includes(slot));
  }

  #toPlay(move: Move): Intent {
    const objection = this.#player.mayMove() ? this.#whyNot(move) : "locked";
    return objection ? { objection, card: cardMoved(move) } : { move };
  }

  #toDrop(card: Card, slots: Slot[]): Intent {
    const slot = this.#accepting(card, slots) ?? slots[0];
    const isElsewhere = slot && slot !== this.#view.position.slotOf(card);
    return isElsewhere && (isPile(slot) || isFoundation(slot))
      ? this.#toPlay(moveTo(card, slot))
      : {};
  }

  #withEmptyHand(slot: Slot, card: Card | undefined, ask: boolean): Intent {
    const { position } = this.#view;
    if (!card) {
      const staysEmpty = isPile(slot) && position.game.fill === "none" && !position.topOf(slot);
      return staysEmpty ? { objection: "stays-empty" } : {};
    }
    const stuck = this.#whyStuck(card);
    if (stuck) return { objection: stuck, card };
    const [first, ...others] = this.targets(card);
    if (!first) return { objection: "nowhere", card };
    if (ask || (others.length && !this.#prefersFoundation(card, first))) return { pickUp: card };
    return { move: moveTo(card, first), hadOtherPlaces: others.length > 0 };
  }

  #prefersFoundation(card: Card, first: Slot): boolean {
    const { suggested } = this.#view;
    const contradicts = suggested?.startsWith(card) && suggested !== moveTo(card, first);
    return isFoundation(first) && !this.#player.wantsToChoose() && !contradicts;
  }
}
