/** Everything that the player can ask of the table. Buttons, keys and notices all use these. */

import type { Line } from "../engine/line.ts";
import type { Card, Link, Move } from "../engine/types.ts";
import type { Objection } from "../table/hand.ts";

/** Commands that need no more said. A button runs one with `data-action="NAME"`. */
export type PlainCommand =
  | "undo"
  | "redo"
  | "finish"
  | "restart"
  | "new"
  | "hint"
  | "check"
  | "find"
  | "share"
  | "download"
  | "type"
  // Into a mode, and out of it.
  | "pause"
  | "review"
  | "watch"
  | "tutorial"
  | "close"
  // Within a review or a solution.
  | "back"
  | "forward"
  | "to-mistake"
  | "shorter-way"
  | "toggle-playback"
  | "take-over"
  // Through the reason for a loss.
  | "reason-back"
  | "reason-on"
  // The player has been shown help on the deal in question.
  | "note-help";

export interface Arguments extends Record<PlainCommand, void> {
  /** A legal move. */
  move: Move;
  /** The same, after a warning against it. */
  insist: Move;
  /** An attempt has moved nothing. A mode that takes this calls `explain`, or answers it itself. */
  refused: { objection: Objection; card?: Card; explain: () => void };
  /** Goes to the position after this many moves. */
  seek: number;
  /** Plays on from where a line stands, and calls `done` once that is on the table. */
  "play-from": { line: Line; done?: () => void };
  /** The same, in the player's game that went the way of `source`, or else in a new one. */
  "take-up": Arguments["play-from"] & { source: Line };
  open: Link;
  /** The id of a game that was set aside. */
  resume: string;
}

export type Command = keyof Arguments;

/** A command with no handler is refused. */
export type Handlers = { [Name in Command]?: ((argument: Arguments[Name]) => void) | false };
