/** Advice in Klondike, for a page that has no game of its own. */
import type { Position } from "../engine/position.ts";
import type { Advice, Card } from "../engine/types.ts";
import { Solver } from "./solver.ts";

export type { Advice };

const solver = new Solver({ isOccasional: true });

export const advise = (
  position: Position,
  unseen: ReadonlySet<Card>,
): Promise<Advice | undefined> => solver.advise(position, [...unseen]);
