import { engine } from "../engine/loaded.ts";
import { cardMoved, FOUNDATION, rankOf, targetOf } from "../engine/notation.ts";
import { isFoundation, type Position } from "../engine/position.ts";
import { type Card, isOpen, type Move, type Verdict } from "../engine/types.ts";
import { FairGuide, type FairWay } from "./fair-guide.ts";
import { explainFairly } from "./fair-reasons.ts";
import { type Goal, Guide } from "./guide.ts";
import { explain, type Reason } from "./reasons.ts";
import type { Answer, Question } from "./searching.ts";
import { unseenAfter } from "./seen.ts";
import type { Solver } from "./solver.ts";
import { findTurningPoint, type TurningPoint } from "./turning-point.ts";

export type Hint =
  | { verdict: "winnable"; move: Move; reason: Reason; goal?: Card; looked?: FairWay["looked"] }
  | { verdict: "lost" }
  | { verdict: "unknown"; guess?: Move };

/** Time limits for a search that the player asked for, one after a move, and one of many. */
const ASKED_MS = 4000;
const WATCHING_MS = 2000;
const PROBE_MS = 700;
/** These nodes take a few milliseconds, and already give a good win. */
const FOR_A_HINT: Question = { ms: ASKED_MS, wants: "line", nodes: 30_000 };

/** What is known about the positions of one game. It makes no sentences and touches no page. */
export class Coach {
  readonly #solver: Pick<Solver, "ask">;
  /** Only proofs: an "unknown" may be decided with more time. */
  readonly #proved = new Map<string, Answer>();
  readonly #guide: Guide;
  readonly #fairGuide: FairGuide;
  #prepared: { key: string; answer: Promise<Answer> } | undefined;

  constructor(solver: Pick<Solver, "ask" | "advise">, explainer: Pick<Solver, "wayToFree">) {
    this.#solver = solver;
    this.#guide = new Guide({
      win: (position, signal) => this.#searchForWin(position, signal),
      wayToFree: (position, card, signal) => explainer.wayToFree(position, card, signal),
    });
    this.#fairGuide = new FairGuide({
      advise: (position, unseen, signal) => solver.advise(position, unseen, signal),
      verdict: (position, signal) => this.verdict(position, signal),
      win: (position, signal) => this.#guide.wayFrom(position, signal),
    });
  }

  forget(): void {
    this.#proved.clear();
    this.#guide.forget();
    this.#fairGuide.forget();
  }

  /** Par's win had far more work than a hint can wait for. */
  keepPar(opening: Position, win: Move[]): void {
    this.#guide.keepPar(opening, win);
  }

  known(position: Position): Verdict | undefined {
    if (position.isWon || this.#guide.knowsWin(position)) return "winnable";
    return this.#proved.get(position.key)?.verdict;
  }

  /** The verdict and, for a lost position, whether only shuffling is left. */
  async assess(position: Position, signal: AbortSignal): Promise<Answer> {
    if (this.known(position) === "winnable") return { verdict: "winnable" };
    const proved = this.#proved.get(position.key);
    if (proved?.isDeadEnd !== undefined) return proved;
    return this.#ask(position, { ms: WATCHING_MS, wants: "dead-end" }, signal);
  }

  async verdict(position: Position, signal: AbortSignal, ms = ASKED_MS): Promise<Verdict> {
    return this.known(position) ?? (await this.#ask(position, { ms }, signal)).verdict;
  }

  /** Begins the search that a hint here would need, so that it need not be waited for. */
  prepareHint(history: Position[], signal: AbortSignal): void {
    const position = history.at(-1) as Position;
    if (position.isWon) return;
    if (!isOpen(position.game)) this.#fairGuide.prepare(history, signal);
    else if (!this.#guide.knowsWin(position))
      this.#prepared = { key: position.key, answer: this.#ask(position, FOR_A_HINT, signal) };
  }

  /** A short win from here, in the order in which hints would give it. */
  async winningLine(position: Position, signal: AbortSignal): Promise<Move[] | undefined> {
    return (await this.#guide.wayFrom(position, signal))?.line;
  }

  /** The shortest win that `nodes` find, whatever plan the hints are following. */
  shortWin(position: Position, nodes: number, signal: AbortSignal): Promise<Answer> {
    return this.#ask(position, { ms: PROBE_MS, wants: "line", nodes }, signal);
  }

  /** `history` ends with the position on the table, which is not yet won. */
  async hint(history: Position[], signal: AbortSignal, goal?: Goal): Promise<Hint> {
    const position = history.at(-1) as Position;
    if (!isOpen(position.game)) return this.#fairHint(history, signal);
    const way = await this.#guide.wayFrom(position, signal, goal);
    if (way?.line[0]) {
      return { verdict: "winnable", move: way.line[0], reason: explain(way), goal: way.goals[0] };
    }
    if (this.known(position) === "lost") return { verdict: "lost" };
    return { verdict: "unknown", guess: this.#guess(position, history) };
  }

  turningPoint(history: Position[], signal: AbortSignal): Promise<TurningPoint> {
    return findTurningPoint(history.length - 1, (moves) =>
      this.verdict(history[moves] as Position, signal, WATCHING_MS),
    );
  }

  /** The verdict after each legal move. */
  async weighMoves(position: Position, signal: AbortSignal): Promise<Map<Move, Verdict>> {
    const verdicts = new Map<Move, Verdict>();
    for (const move of engine.moves(position)) {
      verdicts.set(move, await this.verdict(engine.play(position, move), signal, PROBE_MS));
    }
    return verdicts;
  }

  async #fairHint(history: Position[], signal: AbortSignal): Promise<Hint> {
    const verdict = await this.verdict(history.at(-1) as Position, signal);
    if (verdict === "lost") return { verdict };
    const way = await this.#fairGuide.wayFrom(history, signal);
    const move = way?.line[0];
    if (!way || !move || verdict === "unknown") return { verdict: "unknown", guess: move };
    return { verdict, move, reason: explainFairly(way, unseenAfter(history)), looked: way.looked };
  }

  async #searchForWin(position: Position, signal: AbortSignal): Promise<Move[] | undefined> {
    if (this.known(position) === "lost") return undefined;
    const ready = this.#prepared?.key === position.key ? await this.#prepared.answer : undefined;
    return ready?.line ?? (await this.#ask(position, FOR_A_HINT, signal)).line;
  }

  async #ask(position: Position, question: Question, signal: AbortSignal): Promise<Answer> {
    const answer = await this.#solver.ask(position, question, signal);
    const { verdict, isDeadEnd } = answer;
    if (verdict !== "unknown") this.#proved.set(position.key, { verdict, isDeadEnd });
    return answer;
  }

  /** A move that leads somewhere new and looks like progress. */
  #guess(position: Position, history: Position[]): Move | undefined {
    const visited = new Set(history.map(({ key }) => key));
    const promise = (move: Move): number => {
      const after = engine.play(position, move);
      const card = cardMoved(move);
      if (visited.has(after.key) || this.known(after) === "lost") return -30;
      if (this.known(after) === "winnable") return 30;
      if (targetOf(move) === FOUNDATION) return 20;
      if (isFoundation(position.slotOf(card))) return -20;
      // Dig towards the lowest card.
      return -Math.min(13, ...position.beneath(card).map(rankOf));
    };
    return engine.moves(position).sort((a, b) => promise(b) - promise(a))[0];
  }
}
