/** Why the adviser plays a move, told by what a player could have seen. */
import { engine } from "../engine/loaded.ts";
import { cardMoved, DRAW } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Card, Move } from "../engine/types.ts";
import { explain, explainDraws, type Reason } from "./reasons.ts";
import type { Way } from "./route.ts";
import { countUnknown, movesToNewCard } from "./seen.ts";

/** Whether drawing alone brings the card to the top of the waste. Two passes show all that can. */
function isDrawable(position: Position, card: Card): boolean {
  const size = position.cardsIn("stock").length + position.cardsIn("waste").length;
  const draws = Array<Move>(2 * Math.ceil(size / position.game.draw) + 2).fill(DRAW);
  return engine.replay(position, draws).some((drawn) => drawn.topOf("waste") === card);
}

/** A move that gains nothing by itself serves a later card of the stock, or the next turn-up. */
function laterGain({ line, positions }: Way, isSeen: (card: Card) => boolean): Reason {
  const before = positions[0] as Position;
  const isFromWaste = (move: Move, step: number): boolean =>
    positions[step]?.topOf("waste") === cardMoved(move);
  const [first, next] = line.filter(isFromWaste).map(cardMoved);
  if (first === cardMoved(line[0] as Move) && next && isSeen(next) && !isDrawable(before, next)) {
    return { kind: "shifts-stock", card: next };
  }
  const turnsUp = countUnknown(positions.at(-1) as Position, []) < countUnknown(before, []);
  const card = cardMoved(line.at(-1) as Move);
  return turnsUp && before.isVisible(card) ? { kind: "towards-turn-up", card } : {};
}

/** `unseen` are the cards of the stock that have not been shown. */
export function explainFairly(way: Way, unseen: Card[]): Reason {
  const { line, positions } = way;
  const position = positions[0] as Position;
  const isInTalon = (card: Card): boolean => ["stock", "waste"].includes(position.slotOf(card));
  const isSeen = (card: Card): boolean =>
    position.isVisible(card) || (isInTalon(card) && !unseen.includes(card));
  if (line[0] === DRAW) return explainDraws(way, isSeen);
  // What comes after a new card explains nothing yet.
  const length = movesToNewCard(positions, unseen);
  const known = { ...way, line: line.slice(0, length), positions: positions.slice(0, length + 1) };
  const reason = explain(known, isSeen);
  const isVague = !reason.kind || ["leaves-waste", "on-the-way"].includes(reason.kind);
  const fuller = isVague ? { ...reason, ...laterGain(known, isSeen) } : reason;
  // That a risky move is safe here is known only from the hidden cards.
  if (!fuller.safety?.startsWith("early")) return fuller;
  return { kind: "builds-on", ...fuller, safety: undefined };
}
