/** A rank from `A23456789TJQK` and a suit from `HCDS`, such as `7H`. */
export type Card = string;

/** `7H-5`, `7H-F` or `D`. Every kind of input becomes one of these, and only they change a game. */
export type Move = string;

/** Where cards lie: `1` to `13`, `FH`, `FC`, `FD`, `FS`, `stock` or `waste`. */
export type Slot = string;

/** A deal's number, or a canonical board. */
export type Start = number | string;

/** A result to beat. */
export interface Challenge {
  moves: number;
  seconds?: number;
  points?: number;
  assisted: boolean;
  nickname: string;
  at: number;
}

/** What a link to a game names: see docs/formats.md. */
export interface Link {
  start: Start;
  daily?: string;
  moves?: readonly Move[];
  /** Begin again instead of resuming a game on this deal. */
  afresh?: boolean;
  challenge?: Challenge;
}

export type Verdict = "winnable" | "lost" | "unknown";

/** One row of `docena.rules.GAMES`, as the page receives it. */
export interface Game {
  name: string;
  code: number;
  piles: number;
  fill: "none" | "any" | "king";
  draw: number;
  runs: boolean;
}

/** Whether every card lies face up, so that a loss can be explained without naming a hidden one. */
export const isOpen = (game: Game): boolean => !game.draw;

/** The kinds of mistake: keys of the `mistake` catalogue. */
export const MISTAKES = ["last-host", "burying", "early-home", "emptying", "last-gap"] as const;
export type Mistake = (typeof MISTAKES)[number];

/** One card held up by another, as `docena.analysis.explaining.Link` describes it. */
export interface ChainLink {
  tie: string;
  obstacle: string;
  by: Card;
  card: Card;
  mover?: Card;
  place?: Card;
  other?: Card;
}

/** A proved reason for a loss, as `docena.analysis.Why` describes it. */
export interface Why {
  kind: Mistake;
  cause: string;
  /** From the card that was `moved` to the trapped `card`. */
  links: ChainLink[];
  moved: Card;
  card: Card;
  trapped: Card[];
  /** The first of the ways. */
  moves: Move[];
  ways: Move[][];
  escape: { sought: Card; stuck: Card; moves: Move[] };
}

/** An end that is a slot means its top card. */
export type Arrow = [from: Card | Slot, to: Card | Slot];

/** What the table shows of a reason at one time. */
export interface Trap {
  card: Card;
  /** The card of the losing move, and those that the words name. */
  moved?: Card;
  named: Card[];
  arrows: Arrow[];
}

/** What to play in Klondike, up to the first move that shows an unknown card. */
export interface Advice {
  moves: Move[];
  /** Of winning, from 0 to 1. */
  chance: number;
}

/** A move of Klondike that clearly lowered the chance, as `docena.analysis.Mistake` describes it. */
export interface SeenMistake {
  /** How many moves came before it. */
  step: number;
  /** A key of the `mistake` catalogue. */
  kind: string;
  before: number;
  after: number;
  better: Move[];
}

export interface Judgement {
  /** At the start and after each move, as the player could see it then. */
  chances: number[];
  mistakes: SeenMistake[];
}

/** A key of the `problem` catalogue, and the values for its blanks. */
export interface Problem {
  code: string;
  details: Record<string, string | number>;
}
