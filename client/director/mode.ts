import type { TemplateResult } from "lit-html";
import type { Line } from "../engine/line.ts";
import type { Card, Move, Trap } from "../engine/types.ts";
import type { SavedGame } from "../store/saved-game.ts";
import type { Handlers } from "./commands.ts";

/** What stands out on the table. */
export interface Marks {
  /** A move to point at, and one to mark as the mistake. */
  suggested?: Move;
  mistake?: Move;
  /** A card to be freed, and the part of a reason that is being told. */
  goal?: Card;
  trap?: Trap;
  /** How many stars burst over the table. */
  stars?: number;
}

/** A word on the move with this number, which is explained with `step` moves on the table. */
export interface MoveNote {
  number: number;
  step: number;
  label: string;
}

/** The moves of `line` after the `first`, up to the `last`. The command `seek` goes to one. */
export interface MoveList {
  line: Line;
  first: number;
  last: number;
  /** The later ones were taken back, or came too late to matter. */
  faintAfter?: number;
  /** The later ones go by their numbers alone, since their cards would give something away. */
  secretAfter?: number;
  notes?: MoveNote[];
}

/** What a reload keeps: a game's id or a puzzle's moves, and the moves made in the tutorial. */
export interface Kept {
  saved?: string;
  lesson?: string;
}

/** All that the page shows of a mode. */
export interface Scene {
  /** The game in question, which the counters, the verdict and links describe. */
  subject: Line;
  /** What lies on the table, if that is another line or another step of it. */
  shown?: Line;
  title: string;
  clock?: { readonly ms: number };
  /** `query` is what the address bar shows. */
  address: Kept & { query: string };
  /** Nothing that happens in it is recorded, not even help. */
  isPractice?: boolean;
  /** The player knows that the deal can be won, so its par gives nothing away. */
  isKnownWinnable?: boolean;
  marks?: Marks;
  moveList?: MoveList;
  /** The dock that is open, and what it holds. Its `[data-autofocus]` gets the focus as it opens. */
  dock?: { id: string; view?: TemplateResult };
  /** The player has won what is on the table. `waiting` is the id of a game set aside for it. */
  victory?: { saved?: SavedGame; waiting?: string };
}

export interface Mode {
  readonly name: string;
  readonly scene: Scene;
  /** What the mode allows right now, and what each command does in it. */
  readonly commands: Handlers;
  /** What to tell a player who touches a card, if no move is allowed. */
  readonly whyNoMoves?: string;
  /** Called each time that the mode gets the table. `until` is aborted when it loses it. */
  enter?(until: AbortSignal): void;
}

/** `deal` lays an unplayed game and `open` any other. `jump` is any other change of scene. */
export type Cause = "deal" | "open" | "move" | "finish" | "undo" | "redo" | "jump";

export interface Change {
  cause: Cause;
  /** The moves that were made or, for `undo`, taken back. */
  moves: Move[];
}
