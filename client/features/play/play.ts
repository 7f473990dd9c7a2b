import type { Engine } from "../../engine/engine.ts";
import { Line } from "../../engine/line.ts";
import { cardMoved, FOUNDATION, joinMoves, splitMoves, targetOf } from "../../engine/notation.ts";
import { isFoundation } from "../../engine/position.ts";
import { type Card, type Game, isOpen, type Move, type Start } from "../../engine/types.ts";
import { randomId } from "../../lib/random.ts";
import { Signal } from "../../lib/signal.ts";
import { freshGame } from "../../store/fresh-game.ts";
import { gamesOn, loadGame } from "../../store/games.ts";
import {
  type Deal,
  type Help,
  isFinished,
  isStarted,
  isUnderWay,
  type Par,
  type Progress,
  type SavedGame,
  withPar,
} from "../../store/saved-game.ts";
import { discardIfUntouched, writeGame, writePar } from "../../store/writing.ts";
import { localDate } from "../daily/dates.ts";
import { noteAbandoned } from "../mistakes/abandoned.ts";
import { Clock } from "./clock.ts";
import { noteResumed } from "./resumed.ts";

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

/**
 * The player's game on the table, and the one door through which a saved game changes. Each
 * change is stored as it is made. Only the playing mode holds this.
 */
export class Play {
  /** The game on the table has a new id. */
  readonly forked = new Signal();
  readonly #engine: Engine;
  readonly #game: Game;
  /** The pars found so far, for games that are stored later. */
  readonly #pars = new Map<Start, Par | null>();
  #saved!: SavedGame;
  #line!: Line;
  #clock = new Clock(0);
  #writer = randomId();
  /** The game that `replaces` names, kept at hand so that undo need not wait. */
  #replaced: SavedGame | undefined;

  constructor(engine: Engine, game: Game, saved: SavedGame, isDealt: boolean) {
    this.#engine = engine;
    this.#game = game;
    this.#load(saved.revision ? saved : this.#store(saved, isDealt));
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
    if (this.#replaced) void discardIfUntouched(this.#replaced);
    this.#replaced = undefined;
    const beginning = isStarted(this.#saved)
      ? {}
      : { startedAt: Date.now(), startedOn: localDate() };
    this.#advance(line, { ...beginning, replaces: undefined, beforeRestart: undefined });
  }

  /** Goes back or forward along the line. */
  seek(line: Line): void {
    this.#advance(line, {});
  }

  /** The moves played are about to be given up, and may hold a mistake to learn from. */
  abandonLine(): void {
    if (isOpen(this.#game)) void noteAbandoned(this.#saved);
  }

  restart(): void {
    this.abandonLine();
    const beforeRestart = progressOf(this.#line, this.#clock.ms);
    this.#reload({ moves: "", cursor: 0, ms: 0, automatic: undefined, held: [], beforeRestart });
  }

  /** Sets the game on the table aside, as it is, for another. */
  open(saved: SavedGame): void {
    if (saved.id !== this.#saved.id) {
      this.saveClock();
      this.#load(saved.revision ? saved : this.#store(saved));
    }
    if (isUnderWay(this.#saved)) noteResumed(saved.id);
  }

  /** Puts a new game on the table, which undo takes back. With `givesUp`, the old one is lost. */
  replaceWith(fresh: SavedGame, { givesUp }: { givesUp: boolean }): void {
    this.saveClock();
    let old = this.saved;
    if (givesUp && !isFinished(old)) {
      old = this.#store({ ...old, leftAt: Date.now(), updatedAt: Date.now() });
    }
    // After two slips in a row, the game worth going back to is the one that was played.
    const back = this.#replaced ?? old;
    if (back !== old) void discardIfUntouched(old);
    this.#load(this.#store({ ...fresh, replaces: back.id }, true));
    this.#replaced = back;
  }

  /** Takes back a restart or a new deal. */
  goBack(): void {
    const { beforeRestart } = this.#saved;
    if (beforeRestart)
      this.#reload({ automatic: undefined, ...beforeRestart, beforeRestart: undefined });
    else if (this.#replaced) {
      void discardIfUntouched(this.#store({ ...this.saved, leftAt: Date.now() }));
      const back = { ...this.#replaced, leftAt: undefined, updatedAt: Date.now() };
      this.#load(back.win ? this.#replaced : this.#store(back, true));
    }
  }

  /** The player has seen how to go on from `start`: its open games, or else its next, are assisted. */
  async noteHelp(start: Start, help: Help): Promise<void> {
    const mark = (saved: SavedGame): void => {
      if (saved.assisted && (saved.sawSolution || !help.sawSolution)) return;
      const stored = this.#store({ ...saved, ...help });
      if (saved.id === this.#saved.id) this.#saved = stored;
    };
    const isOnTable = start === this.#saved.start;
    if (isOnTable) mark(this.saved);
    const open = (await gamesOn(this.#game.name, start)).filter((saved) => !isFinished(saved));
    if (!open.length && !isOnTable) open.push(freshGame(this.#game, start));
    for (const saved of open) mark(saved.id === this.#saved.id ? this.saved : saved);
  }

  notePar(deal: Deal, par: Par | null): void {
    if (deal.game === this.#game.name) this.#pars.set(deal.start, par);
    void writePar(deal, par);
  }

  saveClock(): void {
    const { saved } = this;
    if (saved.ms !== this.#saved.ms) void writeGame({ saved, timeOnly: true });
  }

  /** Takes up what another tab or a backup has stored. Tells whether anything was new. */
  async catchUp(): Promise<boolean> {
    const known = this.#saved;
    const stored = await loadGame(this.#engine, known.id);
    const isLater = stored !== undefined && stored.revision > known.revision;
    const saved = isLater ? stored : known;
    const id = isStarted(saved) ? undefined : saved.replaces;
    const replaced = id ? await loadGame(this.#engine, id) : undefined;
    if (known !== this.#saved) return false;
    const wasMissing = Boolean(replaced) !== Boolean(this.#replaced);
    if (isLater) this.#load(saved);
    this.#replaced = replaced;
    return isLater || wasMissing;
  }

  #advance(line: Line, changes: Partial<SavedGame>): void {
    const [{ held, assisted, win }, { ms }, now] = [this.#saved, this.#clock, Date.now()];
    const won = line.position.isWon
      ? { at: now, moves: joinMoves(line.played), ms, assisted }
      : undefined;
    this.#saved = this.#store({
      ...this.#saved,
      ...progressOf(line, ms),
      ...changes,
      held: heldAfter(held, this.#line, line),
      win: win ?? won,
      leftAt: undefined,
      updatedAt: now,
    });
    this.#line = line;
  }

  #reload(changes: Partial<SavedGame>): void {
    this.#load(
      this.#store({ ...this.saved, ...changes, leftAt: undefined, updatedAt: Date.now() }),
    );
  }

  #load(saved: SavedGame): void {
    this.#saved = saved;
    const moves = splitMoves(saved.moves);
    const automatic = [...moves.keys()].filter((at) => saved.automatic?.[at] === moves[at]);
    this.#line = Line.of(this.#engine, this.#game, saved.start, moves, { ...saved, automatic });
    this.#clock = new Clock(saved.ms);
    this.#replaced = undefined;
  }

  #store(changed: SavedGame, isCurrent = false): SavedGame {
    const saved = {
      ...withPar(changed, this.#pars.get(changed.start)),
      revision: changed.revision + 1,
      writer: this.#writer,
    };
    void writeGame({ saved, isCurrent }).then((id) => {
      if (!id || id === saved.id) return;
      // After a clash with another tab, this line goes on as a game of its own. The old writer's
      // changes to the other line would be led here, so that name is given up.
      this.#writer = randomId();
      if (saved.id !== this.#saved.id) return;
      this.#saved = { ...this.#saved, id };
      this.forked.send();
    });
    return saved;
  }
}
