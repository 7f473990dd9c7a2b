/**
 * Has a winnable deal of the chosen grade ready at once. A Worker finds fresh ones ahead of need;
 * until it has, they come from the starters that the page carries.
 */
import { Solver } from "../../coach/solver.ts";
import { isDealNumber, randomDeal } from "../../engine/deals.ts";
import { GRADES, type Grade } from "../../engine/engine.ts";
import { findGame, gamePage } from "../../site/config.ts";
import { freshGame, type SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { readJson, writeText } from "../../store/web-storage.ts";

const DEALS_READY = 3;
const REFILL_DELAY_MS = 2500;

const chosenGrade = (): Grade | undefined => GRADES.find((grade) => grade === settings.grade);

const solver = new Solver();
const found: Partial<Record<Grade, number[]>> = {};
let nextStarter = randomDeal();
let isLooking = false;

export function deal(): SavedGame {
  const [grade, game] = [chosenGrade(), gamePage.game];
  if (!grade) return freshGame({ game, start: randomDeal() });
  const starters = gamePage.starters[grade];
  const [next, ...rest] = ready(grade);
  const start = next ?? (starters[nextStarter++ % starters.length] as number);
  keep(grade, rest);
  refillSoon();
  return freshGame({ game, start }, { grade });
}

/** Looking waits until the cards have been dealt. */
export function refillSoon(): void {
  setTimeout(() => refill(), REFILL_DELAY_MS);
}

async function refill(): Promise<void> {
  if (isLooking) return;
  isLooking = true;
  for (let grade = chosenGrade(); grade; grade = chosenGrade()) {
    if (ready(grade).length >= DEALS_READY) break;
    const number = await solver.findDeal(findGame(gamePage.game), grade);
    if (!number) break;
    keep(grade, [...ready(grade), number]);
  }
  isLooking = false;
}

function ready(grade: Grade): number[] {
  const kept = found[grade] ?? readJson(`docena.next ${gamePage.game} ${grade}`);
  return Array.isArray(kept) ? kept.filter(isDealNumber) : [];
}

function keep(grade: Grade, numbers: number[]): void {
  found[grade] = numbers;
  writeText(`docena.next ${gamePage.game} ${grade}`, JSON.stringify(numbers));
}
