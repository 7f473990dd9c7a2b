/** What Python tells the page: see `_client_config` in docena/web/pages.py. */
import type { Grade } from "../engine/engine.ts";
import type { Game, Move } from "../engine/types.ts";

/** `docena.analysis.daily_schedule`. */
export interface DailySchedule {
  first: string;
  base: number;
  digits: string;
}

export interface GamePageConfig {
  game: string;
  starters: Record<Grade, number[]>;
  daily: DailySchedule;
  tutorial: { deal: number; steps: [lesson: string, move: Move][] };
}

export type ListedGame = Game & { link: string };

interface Config {
  language: string;
  root: string;
  isStatic: boolean;
  contact: string;
  engine: string;
  worker: string;
  mostMoves: number;
  games: ListedGame[];
  sentences: Record<string, string>;
  gamePage?: GamePageConfig;
}

export const config: Config = JSON.parse(document.getElementById("config")?.textContent ?? "");

export function findGame(name: string): ListedGame {
  const game = config.games.find((game) => game.name === name);
  if (!game) throw new Error(`unknown game ${name}`);
  return game;
}
