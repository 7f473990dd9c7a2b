import type { Solver } from "../../coach/solver.ts";
import { isDealNumber, randomDeal } from "../../engine/deals.ts";
import { GRADES, type Grade } from "../../engine/engine.ts";
import type { Game } from "../../engine/types.ts";
import { freshGame, type SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { readJson, writeText } from "../../store/web-storage.ts";

const DEALS_READY = 3;
const REFILL_DELAY_MS = 2500;

const chosenGrade = (): Grade | undefined => GRADES.find((grade) => grade === settings.grade);

/**
 * Has a winnable deal of the chosen grade ready at once. A Worker finds fresh ones ahead of need;
 * until it has, they come from the starters that the page carries.
 */
export class Dealer {
  readonly #game: Game;
  readonly #starters: Record<Grade, number[]>;
  readonly #solver: Solver;
  readonly #found: Partial<Record<Grade, number[]>> = {};
  #nextStarter = randomDeal();
  #isLooking = false;

  constructor(game: Game, starters: Record<Grade, number[]>, solver: Solver) {
    this.#game = game;
    this.#starters = starters;
    this.#solver = solver;
  }

  deal(): SavedGame {
    const [grade, game] = [chosenGrade(), this.#game.name];
    if (!grade) return freshGame({ game, start: randomDeal() });
    const starters = this.#starters[grade];
    const [found, ...rest] = this.#ready(grade);
    const start = found ?? (starters[this.#nextStarter++ % starters.length] as number);
    this.#keep(grade, rest);
    this.refillSoon();
    return freshGame({ game, start }, { grade });
  }

  /** Looking waits until the cards have been dealt. */
  refillSoon(): void {
    setTimeout(() => this.#refill(), REFILL_DELAY_MS);
  }

  async #refill(): Promise<void> {
    if (this.#isLooking) return;
    this.#isLooking = true;
    for (let grade = chosenGrade(); grade; grade = chosenGrade()) {
      if (this.#ready(grade).length >= DEALS_READY) break;
      const number = await this.#solver.findDeal(this.#game, grade);
      if (!number) break;
      this.#keep(grade, [...this.#ready(grade), number]);
    }
    this.#isLooking = false;
  }

  #ready(grade: Grade): number[] {
    const kept = this.#found[grade] ?? readJson(`docena.next ${this.#game.name} ${grade}`);
    return Array.isArray(kept) ? kept.filter(isDealNumber) : [];
  }

  #keep(grade: Grade, numbers: number[]): void {
    this.#found[grade] = numbers;
    writeText(`docena.next ${this.#game.name} ${grade}`, JSON.stringify(numbers));
  }
}
