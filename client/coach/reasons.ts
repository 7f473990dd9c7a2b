/** What a move makes newly possible, worked out from what the winning line does next. */
import { engine } from "../engine/loaded.ts";
import {
  cardMoved,
  DRAW,
  FOUNDATION,
  RANKS,
  rankOf,
  SUITS,
  suitOf,
  targetOf,
} from "../engine/notation.ts";
import {
  foundationSlot,
  isFoundation,
  isPile,
  type Position,
  targetSlot,
} from "../engine/position.ts";
import type { Card, Move, Slot } from "../engine/types.ts";
import { movesToGoal } from "./planning.ts";
import type { Way } from "./route.ts";
import { drawsFirst } from "./seen.ts";

/** A key of the `reason` catalogue, and its blanks. tests/client/hint_claims.py checks each one. */
interface Gain {
  kind:
    | "frees"
    | "frees-for-home"
    | "meets-goal"
    | "digs"
    | "digs-for-room"
    | "makes-room"
    | "makes-more-room"
    | "opens-pile"
    | "opens-another-pile"
    | "steps-aside"
    | "lets-home"
    | "builds-up"
    | "builds-on"
    | "receives"
    | "turns-up"
    | "leaves-waste"
    | "draws"
    | "draws-to"
    | "draws-for-use"
    | "shifts-stock"
    | "towards-turn-up"
    | "ends-suit"
    | "wins"
    | "on-the-way";
  /** The card that gains, and one that is going to be put down. Left out if they are hidden. */
  card?: Card;
  guest?: Card;
  /** How many cards still lie on `card`, or how many draws there are. */
  count?: number;
}

export interface Reason extends Partial<Gain> {
  /** The guest's rank, which its place gives away even if it is hidden. */
  guestRank?: number;
  /** The guest is on its foundation now. */
  comesDown?: boolean;
  /** For a run of draws: one of them turns the waste over. */
  turnsOver?: boolean;
  /** For a move home: a key of the `safety` catalogue. */
  safety?: "routine" | "safe" | "unneeded" | Early;
  /** For an early one: the rank of the cards that could have gone on it. */
  lowerRank?: number;
}

/** Why a move home is safe although a card could still need it. Only a whole win can tell. */
type Early = "early-unused" | "early-spare" | "early-returns";

/** Without a goal, how many moves ahead a use still explains a move. */
const HORIZON = 10;

/** The line's first move, and what follows it. */
class Outlook {
  readonly card: Card;
  readonly from: Slot;
  readonly to: Slot;
  readonly before: Position;
  readonly after: Position;
  readonly #way: Way;

  constructor(way: Way) {
    const move = way.line[0] as Move;
    this.#way = way;
    [this.before, this.after] = way.positions as [Position, Position];
    this.card = cardMoved(move);
    this.from = this.before.slotOf(this.card);
    this.to = targetSlot(move);
  }

  /** The later moves that take from a slot or add to it, among the line's first `within`. */
  usesOf(slot: Slot, within = Infinity): { card: Card; to: Slot }[] {
    const { line, positions } = this.#way;
    return line.slice(0, within).flatMap((move, step) => {
      const [card, to] = [cardMoved(move), move === DRAW ? "waste" : targetSlot(move)];
      return step && (to === slot || positions[step]?.cardsIn(slot).includes(card))
        ? { card, to }
        : [];
    });
  }
}

const isNextHome = (position: Position, card: Card): boolean =>
  position.cardsIn(foundationSlot(card)).length === rankOf(card) - 1;

const freeing = ({ after }: Outlook, card: Card): Gain => ({
  kind: isNextHome(after, card) ? "frees-for-home" : "frees",
  card,
});

function digging({ after }: Outlook, card: Card): Gain {
  return { kind: "digs", card, count: after.runFrom(card).length - 1 };
}

/** If a place of this kind was free already, the news is another. */
function room({ before, after, from }: Outlook, guest: Card): Gain {
  const host = after.topOf(from);
  const isRed = (card: Card): boolean => "HD".includes(suitOf(card));
  const isAlike = (top?: Card): boolean =>
    top && host
      ? rankOf(top) === rankOf(host) && (!before.game.draw || isRed(top) === isRed(host))
      : top === host;
  const had = [...before.slots.keys()].some((slot) => isPile(slot) && isAlike(before.topOf(slot)));
  if (host) return { kind: had ? "makes-more-room" : "makes-room", card: host, guest };
  return { kind: had ? "opens-another-pile" : "opens-pile", guest };
}

/** What the line does with the pile that the card left. */
function gainBehind(outlook: Outlook, within?: number): Gain | undefined {
  const { after, from } = outlook;
  if (isFoundation(from)) return undefined;
  const uses = outlook.usesOf(from, within);
  const [first] = uses;
  if (!first) return undefined;
  if (first.to === from) return isPile(from) ? room(outlook, first.card) : undefined;
  const uncovered = after.topOf(from) as Card;
  // In Klondike a deeper card may leave, with this one on it.
  if (after.game.draw) return first.card === uncovered ? freeing(outlook, uncovered) : undefined;
  const landing = uses.findIndex(({ to }) => to === from);
  const leaving = landing < 0 ? uses : uses.slice(0, landing);
  const homing = leaving.find(({ to }) => isFoundation(to));
  if (!within || homing === first) return freeing(outlook, uncovered);
  if (homing) return digging(outlook, homing.card);
  const host = after.cardsIn(from).at(-1 - leaving.length);
  const guest = uses[landing]?.card;
  if (host && guest) return { kind: "digs-for-room", card: host, guest };
  return freeing(outlook, uncovered);
}

/** What the line does with the card where it lands. */
function gainAhead(outlook: Outlook, within?: number): Gain | undefined {
  const { before, after, from, to } = outlook;
  const [use] = outlook.usesOf(to, within);
  if (use?.to !== to) return undefined;
  if (isFoundation(to)) {
    if (!before.isVisible(use.card)) return undefined;
    return { kind: after.isFree(use.card) ? "lets-home" : "builds-up", card: use.card };
  }
  if (!isPile(from)) return { kind: "receives", guest: use.card };
  // On top of a pile, the card could take its guest already. What is new is what it leaves free.
  const card = after.topOf(from);
  return card ? { kind: "steps-aside", card, guest: use.card } : undefined;
}

function gainOf(way: Way): Gain | undefined {
  const outlook = new Outlook(way);
  const { before, after, card, from, to } = outlook;
  if (after.isWon) return { kind: "wins" };
  const [goal, uncovered] = [way.goals[0], after.topOf(from)];
  if (uncovered && before.faceDown.has(uncovered)) return { kind: "turns-up" };
  if (goal && isPile(from) && after.cardsIn(from).includes(goal)) {
    if (goal !== uncovered) return digging(outlook, goal);
    const [use] = outlook.usesOf(from);
    if (use?.to !== from) return freeing(outlook, goal);
    return use.card === card ? { kind: "meets-goal", card: goal } : room(outlook, use.card);
  }
  const within = goal ? movesToGoal(way) : HORIZON;
  const soon = gainBehind(outlook, within) ?? gainAhead(outlook, within);
  const gain = soon ?? gainBehind(outlook) ?? gainAhead(outlook);
  if (gain) return gain;
  if (isFoundation(to)) return rankOf(card) === RANKS.length ? { kind: "ends-suit" } : undefined;
  return { kind: from === "waste" ? "leaves-waste" : "on-the-way" };
}

/** "safe" follows the rule of auto-play: see engine/routine.h. */
function safetyOf({ line, positions }: Way): Pick<Reason, "safety" | "lowerRank"> {
  const [card, position] = [cardMoved(line[0] as Move), positions[0] as Position];
  const laid = line.filter((move) => move !== DRAW && targetOf(move) !== FOUNDATION).map(cardMoved);
  const isRoutine = positions.at(-1)?.isWon && line.every((move) => targetOf(move) === FOUNDATION);
  if (isRoutine) return { safety: "routine" };
  const heights = [...SUITS].map((suit) => position.cardsIn(FOUNDATION + suit).length);
  if (rankOf(card) <= Math.min(...heights) + 2) {
    const shiftsDraws = position.game.draw > 1 && position.slotOf(card) === "waste";
    return { safety: shiftsDraws ? "unneeded" : "safe" };
  }
  if (laid.includes(card)) return { safety: "early-returns" };
  const lowerRank = rankOf(card) - 1;
  const needsHosts = laid.some((later) => rankOf(later) === lowerRank);
  return { safety: needsHosts ? "early-spare" : "early-unused", lowerRank };
}

/** A run of draws is told as one, with the card that it is for if that `mayBeNamed`. */
export function explainDraws(
  { line, positions }: Way,
  mayBeNamed: (card: Card) => boolean,
): Reason {
  const count = drawsFirst(line);
  const card = positions[count]?.topOf("waste");
  const draws = { count, turnsOver: positions.slice(0, count).some((at) => !at.topOf("stock")) };
  if (!card || card !== cardMoved(line[count] ?? DRAW)) return { kind: "draws", ...draws };
  return mayBeNamed(card)
    ? { kind: "draws-to", card, ...draws }
    : { kind: "draws-for-use", ...draws };
}

/**
 * The reason for the first move of a win, which moves a card. It names only cards in sight, or those
 * that `isSeen`.
 */
export function explain(way: Way, isSeen?: (card: Card) => boolean): Reason {
  const [move, position] = [way.line[0] as Move, way.positions[0] as Position];
  const reason: Reason = { ...gainOf(way) };
  if (reason.guest) {
    reason.guestRank = rankOf(reason.guest);
    reason.comesDown = isFoundation(position.slotOf(reason.guest));
  }
  for (const blank of ["card", "guest"] as const) {
    const card = reason[blank];
    if (card && !position.isVisible(card) && !isSeen?.(card)) delete reason[blank];
  }
  const goesHome = isFoundation(targetSlot(move)) && reason.kind !== "wins";
  return goesHome ? { ...reason, ...safetyOf(way) } : reason;
}

/** The same, for a win that is shown without goals. It is about to show the card that it draws to. */
export function explainFirst(position: Position, line: Move[]): Reason {
  const way = { line, goals: [], positions: engine.replay(position, line) };
  return line[0] === DRAW ? explainDraws(way, () => true) : explain(way);
}
