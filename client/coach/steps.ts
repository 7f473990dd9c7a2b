/** The moves of an open game with the places that they touch, which say what order they allow. */
import { cardMoved } from "../engine/notation.ts";
import { isPile, type Position, targetSlot } from "../engine/position.ts";
import type { Card, Move, Slot } from "../engine/types.ts";

export interface Step {
  move: Move;
  card: Card;
  from: Slot;
  to: Slot;
  /** The card that it lands on, and the card of a pile that it leaves on top. */
  covers?: Card;
  uncovers?: Card;
}

export function stepsOf(start: Position, line: readonly Move[]): Step[] {
  const slots = new Map([...start.slots].map(([slot, cards]) => [slot, [...cards]]));
  const places = new Map([...slots].flatMap(([slot, cards]) => cards.map((card) => [card, slot])));
  return line.map((move) => {
    const [card, to] = [cardMoved(move), targetSlot(move)];
    const from = places.get(card) as Slot;
    const [left, joined] = [slots.get(from) as Card[], slots.get(to) as Card[]];
    const covers = joined.at(-1);
    left.pop();
    joined.push(card);
    places.set(card, to);
    return { move, card, from, to, covers, uncovers: isPile(from) ? left.at(-1) : undefined };
  });
}

export const touches = ({ from, to }: Step, slot: Slot): boolean => from === slot || to === slot;

/** Two moves that share no pile and no foundation can be made in either order. */
export const interferes = (a: Step, b: Step): boolean => touches(a, b.from) || touches(a, b.to);

/** `last`, after the earlier steps that it cannot be made without. All the others can wait. */
export function neededFor(steps: readonly Step[], last: Step): Step[] {
  const [needed, slots] = [[last], new Set([last.from, last.to])];
  for (const step of steps.slice(0, steps.indexOf(last)).reverse()) {
    if (!slots.has(step.from) && !slots.has(step.to)) continue;
    needed.unshift(step);
    slots.add(step.from).add(step.to);
  }
  return needed;
}

/**
 * The line without its first idle move: one whose card moves again before it was of any use.
 * The first `kept` moves stay.
 */
export function withoutIdleMove(steps: readonly Step[], kept: number): Move[] | undefined {
  for (const [at, step] of [...steps.entries()].slice(kept)) {
    const next = steps.find((later, index) => index > at && interferes(step, later));
    if (next?.card !== step.card) continue;
    const idle = next.to === step.from ? [step, next] : [step];
    return steps.filter((other) => !idle.includes(other)).map(({ move }) => move);
  }
  return undefined;
}
