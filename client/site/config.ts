/** What Python tells the page: see `_client_config` in docena/site/pages.py. */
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
  tutorial: { board: string; steps: [name: string, move: Move][] };
  /** On the daily deal's own page: its game's page, which it becomes for any other deal. */
  dailyPage: { gameTitle: string; gameLinks: Record<string, string> } | null;
}

export type ListedGame = Game & { link: string };

/** `docena.boards.vocabulary.Vocabulary`. */
interface Vocabulary {
  ranks: string[];
  suits: string[];
  headings: Record<"foundations" | "stock" | "waste" | "cells", string>;
  alphabets: string[];
  blanks: Record<string, string>;
}

interface Config {
  language: string;
  root: string;
  isStatic: boolean;
  keepsCopies: boolean;
  contact: string;
  /** The WebAssembly that a table needs, and the whole of it, for the Workers. */
  rules: string;
  engine: string;
  worker: string;
  mostMoves: number;
  games: ListedGame[];
  puzzlesLink: string;
  sentences: Record<string, string>;
  /** The solver's page has these from the start, and any other after `fetchBoardWords`. */
  boardWords: Vocabulary;
  gamePage?: GamePageConfig;
  /** On the puzzles' page, the address of each game's puzzles. */
  puzzleFiles?: Record<string, string>;
}

export const config: Config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** Only a game's page has this. */
export const gamePage = config.gamePage as GamePageConfig;

/** A game's page comes with only the sentences that its first script needs. This adds the others. */
export async function fetchSentences(): Promise<void> {
  const { version } = document.documentElement.dataset;
  const response = await fetch(`${config.root}${config.language}/sentences.json?${version}`);
  Object.assign(config.sentences, await response.json());
}

/** Adds the words that boards are written with, and the sentences for what is wrong with one. */
export async function fetchBoardWords(): Promise<void> {
  const response = await fetch(`${config.root}${config.language}/board-words.json`);
  const { boardWords, sentences } = await response.json();
  config.boardWords = boardWords;
  Object.assign(config.sentences, sentences);
}

export function findGame(name: string): ListedGame {
  const game = config.games.find((game) => game.name === name);
  if (!game) throw new Error(`unknown game ${name}`);
  return game;
}
