import type { Game, Mistake } from "../../engine/types.ts";

/** Only where gaps are filled can the last one be wasted, and only elsewhere is a pile lost. */
export const canHappen = (kind: Mistake | undefined, { fill }: Game): boolean =>
  kind !== (fill === "any" ? "emptying" : "last-gap");
