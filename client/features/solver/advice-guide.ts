/** Advice for a board with unknown cards: asks the adviser what to play, and the player what turned up. */
import { Solver } from "../../coach/solver.ts";
import { adviceView, type Ending } from "./advice-view.ts";
import { freshDeal } from "./draft.ts";
import type { Guide } from "./guide.ts";
import {
  back,
  forward,
  isStuck,
  name,
  type RealGame,
  type Standing,
  standing,
  withAdvice,
} from "./real-game.ts";
import * as sheet from "./worksheet.ts";

const solver = new Solver({ isOccasional: true });
/** The last question to the adviser. */
let question = { about: "", hasFailed: false };

const about = (): string => JSON.stringify([sheet.game.name, sheet.board, sheet.real]);

async function ask(real: RealGame, { line: { position }, unknown }: Standing): Promise<void> {
  const mine = { about: about(), hasFailed: false };
  question = mine;
  const talon = [...position.cardsIn("stock"), ...position.cardsIn("waste")];
  const advice = await solver.advise(
    position,
    talon.filter((card) => unknown.has(card)),
  );
  if (question !== mine) return;
  const isWanted = mine.about === about();
  mine.hasFailed = isWanted && !advice;
  // Undo can come back to this point, and must then ask again.
  if (!mine.hasFailed) mine.about = "";
  if (isWanted) sheet.keepReal(advice ? withAdvice(real, advice) : real);
}

/** Why there is no step to show. */
function ending(real: RealGame, now: Standing): Ending {
  if (now.line.position.isWon) return "won";
  if (isStuck(real)) return "stuck";
  if (question.about !== about()) void ask(real, now);
  return question.hasFailed ? "failed" : "thinking";
}

export function adviceGuide(real: RealGame): Guide {
  const now = standing(sheet.game, sheet.board, real);
  const actions = {
    back: () => sheet.keepReal(back(real)),
    forward: () => sheet.keepReal(forward(real, now)),
    name: (card: string) => sheet.keepReal(name(real, now, card)),
    retry: () => {
      void ask(real, now);
      sheet.keepReal(real);
    },
    again: () => sheet.edit(freshDeal(sheet.game)),
  };
  const panel = adviceView(real, now, now.next.length ? undefined : ending(real, now), actions);
  return { ...actions, line: now.line, move: now.next[0], unknown: now.unknown, panel };
}
