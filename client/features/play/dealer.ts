import type { Solver } from "../../coach/solver.ts";
import { isDealNumber, randomDeal } from "../../engine/deals.ts";
import { GRADES, type Grade } from "../../engine/engine.ts";
import type { Game } from "../../engine/types.ts";
import { ifStored } from "../../store/database.ts";
import { freshGame } from "../../store/fresh-game.ts";
import { isSavedGame, isStarted, type SavedGame } from "../../store/saved-game.ts";
import { settings, settleFirstLevel } from "../../store/settings.ts";

const DEALS_IN_HAND = 3;

const chosenGrade = (): Grade | undefined => GRADES.find((grade) => grade === settings.grade);

const hasPlayed = (): Promise<boolean | undefined> =>
  ifStored(async (database) => {
    const isPlayed = (saved: unknown): boolean => isSavedGame(saved) && isStarted(saved);
    let cursor = await database.transaction("games").store.openCursor();
    while (cursor && !isPlayed(cursor.value)) cursor = await cursor.continue();
    return Boolean(cursor);
  });

/**
 * Has a winnable deal of the chosen grade ready at once. A Worker finds fresh ones ahead of need;
 * until it has, they come from the starters that the page carries.
 */
export class Dealer {
  readonly #game: Game;
  readonly #starters: Record<Grade, number[]>;
  readonly #solver: Solver;
  readonly #inHand: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
  #nextStarter = randomDeal();
  #isLooking = false;

  constructor(game: Game, starters: Record<Grade, number[]>, solver: Solver) {
    this.#game = game;
    this.#starters = starters;
    this.#solver = solver;
  }

  deal(): SavedGame {
    const grade = chosenGrade();
    if (!grade) return freshGame(this.#game, randomDeal());
    const starters = this.#starters[grade];
    const number = this.#inHand[grade].shift() ?? starters[this.#nextStarter++ % starters.length];
    void this.#keep(grade).then(() => this.refill());
    return freshGame(this.#game, number as number, { grade });
  }

  /** Takes up the player's level, and the deals that were found for it on an earlier visit. */
  async recall(): Promise<void> {
    await settleFirstLevel(hasPlayed);
    const grade = chosenGrade();
    if (!grade) return;
    const kept = await ifStored((database) => database.get("notes", this.#note(grade)));
    if (Array.isArray(kept)) this.#inHand[grade] = kept.filter(isDealNumber);
  }

  async refill(): Promise<void> {
    if (this.#isLooking) return;
    this.#isLooking = true;
    for (let grade = chosenGrade(); grade; grade = chosenGrade()) {
      if (this.#inHand[grade].length >= DEALS_IN_HAND) break;
      const number = await this.#solver.findDeal(this.#game, grade);
      if (!number) break;
      this.#inHand[grade].push(number);
      await this.#keep(grade);
    }
    this.#isLooking = false;
  }

  #note(grade: Grade): string {
    return `next ${this.#game.name} ${grade}`;
  }

  async #keep(grade: Grade): Promise<void> {
    await ifStored((database) => database.put("notes", this.#inHand[grade], this.#note(grade)));
  }
}
