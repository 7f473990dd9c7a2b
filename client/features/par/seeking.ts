/** Has par worked out for each deal that stays on the table, and gives its win to the coach. */
import { coach } from "../../coach/page-coach.ts";
import { director } from "../../director/director.ts";
import { splitMoves } from "../../engine/notation.ts";
import type { Start } from "../../engine/types.ts";
import { dealOf, type Par } from "../../store/saved-game.ts";
import * as pars from "./pars.ts";

/** The cards are dealt first, and a deal that is passed over costs nothing. */
const DELAY_MS = 1500;

export function seekPars(): void {
  let sought: { start?: Start; stop?: AbortController } = {};
  let given: Par | undefined;

  const tellCoach = (): void => {
    const { subject } = director.scene;
    const par = pars.known(dealOf(subject));
    if (!par || par === given) return;
    given = par;
    coach.keepPar(subject.opening, splitMoves(par.moves));
  };

  director.follow(() => {
    const { subject, isPractice, victory } = director.scene;
    if (isPractice) return;
    if (subject.start !== sought.start) {
      const [deal, stop] = [dealOf(subject), new AbortController()];
      sought.stop?.abort();
      sought = { start: deal.start, stop };
      void pars.recall(deal);
      setTimeout(() => stop.signal.aborted || pars.find(deal, stop.signal), DELAY_MS);
    }
    // A win needs its par even if the player moves on.
    if (victory) sought.stop = undefined;
  });
  director.follow(tellCoach);
  pars.found.on(tellCoach);
}
