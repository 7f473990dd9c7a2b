/** The coach of the table. */
import { Coach } from "./coach.ts";
import { Solver } from "./solver.ts";

/** A longer way is too long to be a puzzle. */
export const LONGEST_LESSON = 10;

/** Searches that are long, or cannot be called off, have a Worker of their own. */
export const explainer = new Solver({ isOccasional: true });
export const coach = new Coach(new Solver(), explainer);
