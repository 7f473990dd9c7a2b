/** The card that is lit as the goal: the scene's own, or else one from a hint or "Try again". */
import type { Goal } from "../../coach/guide.ts";
import type { Controls } from "../../director/director.ts";
import type { Change, Mode } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import { countMoves, joinMoves, splitMoves } from "../../engine/notation.ts";
import type { Card, Start } from "../../engine/types.ts";
import { Signal } from "../../lib/signal.ts";
import type { TableView } from "../../table/view.ts";
import { type GivenGoal, readGoal, writeGoal } from "./given-goal.ts";

/** A goal holds from where it was given until its card is free, so undo and redo need no code. */
function holds({ card, after }: GivenGoal, { played, history }: Line): boolean {
  const before = splitMoves(after);
  return (
    before.every((move, at) => move === played[at]) &&
    !history.slice(before.length).some((position) => position.isFree(card))
  );
}

export class Goals {
  /** A move has freed the card that was given. */
  readonly reached = new Signal<Card>();
  readonly #controls: Controls;
  readonly #view: TableView;
  /** Each mode has its own, so the player's is still there after a review or a lesson. */
  readonly #given = new WeakMap<Mode, GivenGoal | undefined>();
  #last: { mode: Mode; start: Start; cursor: number; given?: Card } | undefined;

  constructor(controls: Controls, view: TableView) {
    this.#controls = controls;
    this.#view = view;
    controls.changed.on((change) => this.#follow(change));
  }

  get current(): Goal | undefined {
    const goal = this.#controls.scene.marks?.goal;
    return goal ? { card: goal, isFixed: true } : this.#standing;
  }

  /** How many moves had been played when a fixed goal was given, while it stands. */
  get fixedAt(): number | undefined {
    const goal = this.#standing;
    return goal?.isFixed ? countMoves(goal.after) : undefined;
  }

  /** With no card, takes the given goal away. */
  give(card?: Card, { isFixed = false } = {}): void {
    const { mode, scene, shown } = this.#controls;
    const saved = scene.address.saved ?? "";
    const goal = card ? { card, saved, after: joinMoves(shown.played), isFixed } : undefined;
    this.#given.set(mode, goal);
    if (mode.name === "playing") writeGoal(shown.opening.game.name, goal);
    this.#light();
  }

  get #standing(): GivenGoal | undefined {
    const { mode, scene, shown } = this.#controls;
    if (mode.name === "playing" && !this.#given.has(mode)) {
      this.#given.set(mode, readGoal(shown.opening.game.name));
    }
    const goal = this.#given.get(mode);
    const applies = goal && !scene.marks?.goal && goal.saved === (scene.address.saved ?? "");
    return applies && holds(goal, shown) ? goal : undefined;
  }

  #follow({ cause, moves }: Change): void {
    const { mode, shown } = this.#controls;
    const last = this.#last?.mode === mode ? this.#last : undefined;
    const isRestart = cause === "jump" && last?.cursor && !shown.cursor;
    if (this.#given.get(mode) && last && (isRestart || last.start !== shown.start)) this.give();
    this.#light();
    const card = last?.given;
    if (!card || !moves.length || cause === "undo") return;
    const passed = shown.history.slice(-moves.length);
    if (passed.some((position) => position.isFree(card))) this.reached.send(card);
  }

  #light(): void {
    const { mode, shown } = this.#controls;
    const card = this.current?.card;
    this.#last = { mode, start: shown.start, cursor: shown.cursor, given: this.#standing?.card };
    this.#view.mark("goal", card ? [card] : []);
  }
}
