import type { Engine } from "../../engine/engine.ts";
import { Line } from "../../engine/line.ts";
import { cardMoved, FOUNDATION, joinMoves, splitMoves, targetOf } from "../../engine/notation.ts";
import { isFoundation } from "../../engine/position.ts";
import { type Card, isOpen, type Move } from "../../engine/types.ts";
import { findGame } from "../../site/config.ts";
import { loadCopies, loadGame } from "../../store/games.ts";
import { canonical, covers, mergeCopies, revise } from "../../store/merge.ts";
import {
  type Deal,
  isOnDeal,
  isStarted,
  isUnderWay,
  type Progress,
  type SavedGame,
} from "../../store/saved-game.ts";
import { saveGame } from "../../store/saving.ts";
import { localDate } from "../daily/dates.ts";
import { noteAbandoned } from "../mistakes/abandoned.ts";
import { Clock } from "./clock.ts";
import { noteResumed } from "./last-played.ts";

/** The cards that have come back from a foundation, and not been sent home again. */
function heldAfter(held: Card[], before: Line, after: Line): Card[] {
  const cards = new Set(held);
  for (const move of before.movesTo(after)) {
    const card = cardMoved(move);
    const isHome = isFoundation(after.position.slotOf(card));
    if (isHome && targetOf(move) === FOUNDATION) cards.delete(card);
    else if (!isHome && isFoundation(before.position.slotOf(card))) cards.add(card);
  }
  return [...cards];
}

const progressOf = ({ moves, cursor, automatic }: Line, ms: number): Progress => ({
  moves: joinMoves(moves),
  cursor,
  ms,
  automatic: automatic.length
    ? Object.fromEntries(automatic.map((at) => [at, moves[at] as Move]))
    : undefined,
});

/** Stores the next copy of a game. Whatever changes it, the game is no longer given up. */
function stored(saved: SavedGame, changes: Partial<SavedGame> = {}): SavedGame {
  const next = revise(saved, { leftAt: undefined, ...changes });
  void saveGame(next);
  return next;
}

/** The player's game on the table. Each change is stored as it is made. */
export class Play {
  readonly #engine: Engine;
  #saved!: SavedGame;
  #line!: Line;
  #clock = new Clock(0);
  /** The game that undo brings back after a new deal, kept at hand so that undo need not wait. */
  #replaced: SavedGame | undefined;

  constructor(engine: Engine, saved: SavedGame) {
    this.#engine = engine;
    this.#load(saved);
    if (!isStarted(saved)) void saveGame(saved);
  }

  get saved(): Readonly<SavedGame> {
    return { ...this.#saved, ms: this.#clock.ms };
  }

  get line(): Line {
    return this.#line;
  }

  get clock(): Clock {
    return this.#clock;
  }

  /** Whether undo can take back the restart or the new deal that has just happened. */
  get canGoBack(): boolean {
    return !this.#line.moves.length && Boolean(this.#saved.beforeRestart ?? this.#replaced);
  }

  /** Goes to a line in which the player has made a move. */
  move(line: Line): void {
    const { startedAt = Date.now(), startedOn } = this.#saved;
    const beginning = { startedAt, startedOn: isStarted(this.#saved) ? startedOn : localDate() };
    this.#replaced = undefined;
    this.seek(line, { ...beginning, replaces: undefined, beforeRestart: undefined });
  }

  /** Goes back or forward along the line. */
  seek(line: Line, changes: Partial<SavedGame> = {}): void {
    const { held, assisted, win, ms } = this.saved;
    const won = line.position.isWon
      ? { at: Date.now(), moves: joinMoves(line.played), ms, assisted }
      : undefined;
    const progress = { ...progressOf(line, ms), held: heldAfter(held, this.#line, line) };
    this.#saved = stored(this.#saved, { ...progress, ...changes, win: win ?? won });
    this.#line = line;
  }

  /** The moves played are about to be given up, and may hold a mistake to learn from. */
  abandonLine(): void {
    if (isOpen(this.#line.opening.game)) void noteAbandoned(this.#saved);
  }

  restart(): void {
    this.abandonLine();
    const beforeRestart = progressOf(this.#line, this.#clock.ms);
    const opening = { moves: "", cursor: 0, ms: 0, automatic: undefined, held: [] };
    this.#load(stored(this.#saved, { ...opening, beforeRestart }));
  }

  /** Sets the game on the table aside for another. One that was given up is under way again. */
  open(saved: SavedGame): void {
    if (saved.id !== this.#saved.id) {
      this.#setAside({ givesUp: false });
      this.#load(isUnderWay(saved) || saved.win ? saved : stored(saved));
    }
    if (isUnderWay(this.#saved)) noteResumed(saved.id);
  }

  /** Puts a new game on the table, which undo takes back. With `givesUp`, the old one is lost. */
  replaceWith(fresh: SavedGame, { givesUp }: { givesUp: boolean }): void {
    const old = this.#setAside({ givesUp });
    // After two slips in a row, the game worth going back to is the one that was played.
    const back = this.#replaced ?? old;
    const replaces = isStarted(back) && back.leftAt ? back.id : undefined;
    this.#load(stored(fresh, { replaces }));
    this.#replaced = back;
  }

  /** Takes back a restart or a new deal. */
  goBack(): void {
    const { beforeRestart } = this.#saved;
    const progress = { automatic: undefined, ...beforeRestart, beforeRestart: undefined };
    if (beforeRestart) this.#load(stored(this.#saved, progress));
    else if (this.#replaced) this.open(this.#replaced);
  }

  /** Help or par, which hold for the deal whatever is played on it. */
  note(deal: Deal, facts: Partial<Pick<SavedGame, "assisted" | "par">>): void {
    if (this.#replaced && isOnDeal(this.#replaced, deal)) {
      this.#replaced = { ...this.#replaced, ...facts };
    }
    const noted = { ...this.#saved, ...facts };
    if (!isOnDeal(noted, deal) || canonical(noted) === canonical(this.#saved)) return;
    this.#saved = noted;
    void saveGame(noted);
  }

  saveClock(): void {
    if (this.#clock.ms !== this.#saved.ms) void saveGame(this.saved);
  }

  /** Takes up what another tab or a backup has stored. Tells whether that changes the table. */
  async catchUp(): Promise<boolean> {
    const known = this.#saved;
    const copies = await loadCopies(this.#engine, known.id);
    const id = isStarted(known) ? undefined : known.replaces;
    const replaced = this.#replaced ?? (id ? await loadGame(this.#engine, id) : undefined);
    if (known.updatedAt !== this.#saved.updatedAt || known.id !== this.#saved.id) return false;
    const [before, couldGoBack] = [this.saved, this.canGoBack];
    const merged = mergeCopies([...copies, before]);
    const saved = merged.find((copy) => covers(copy, before)) as SavedGame;
    const hasMoved = saved.updatedAt !== before.updatedAt || saved.moves !== before.moves;
    if (hasMoved) this.#load(saved);
    else this.#saved = saved;
    this.#replaced = isStarted(saved) ? undefined : replaced;
    if (saved.id !== before.id) noteResumed(saved.id);
    return hasMoved || saved.id !== before.id || couldGoBack !== this.canGoBack;
  }

  /** A deal that was never played is not kept. */
  #setAside({ givesUp }: { givesUp: boolean }): SavedGame {
    const { saved } = this;
    if (!saved.win && (givesUp || !isStarted(saved))) return stored(saved, { leftAt: Date.now() });
    this.saveClock();
    return saved;
  }

  #load(saved: SavedGame): void {
    const moves = splitMoves(saved.moves);
    const automatic = [...moves.keys()].filter((at) => saved.automatic?.[at] === moves[at]);
    const place = { cursor: saved.cursor, automatic };
    this.#saved = saved;
    this.#line = Line.of(this.#engine, findGame(saved.game), saved.start, moves, place);
    this.#clock = new Clock(saved.ms);
    this.#replaced = undefined;
  }
}
