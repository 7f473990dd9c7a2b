/**
 * Klondike's hints: the adviser's moves, unless one would lose on the cards that it cannot see. The
 * solver's win then takes over. Each is followed until it shows a new card, so hints cannot loop.
 */
import { engine } from "../engine/loaded.ts";
import { cardMoved, DRAW } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Advice, Card, Move, Verdict } from "../engine/types.ts";
import type { Way } from "./route.ts";
import { countUnknown, drawsFirst, movesToNewCard, unseenAfter } from "./seen.ts";

interface Sources {
  advise(position: Position, unseen: Card[], signal: AbortSignal): Promise<Advice | undefined>;
  verdict(position: Position, signal: AbortSignal): Promise<Verdict>;
  /** With every card known. */
  win(position: Position, signal: AbortSignal): Promise<Way | undefined>;
}

export interface FairWay extends Way {
  /** It is the solver's, since the adviser's move would lose here or would have lost earlier. */
  looked?: "now" | "earlier";
}

type History = readonly Position[];

const keyOf = (history: History): string => `${history.length} ${history.at(-1)?.key}`;

const wayOf = (position: Position, line: Move[]): Way => ({
  line,
  goals: [],
  positions: engine.replay(position, line),
});

export class FairGuide {
  readonly #sources: Sources;
  /** `from` is the history's length at its start. Positions cannot tell, as draws repeat them. */
  #kept: { way: FairWay; from: number } | undefined;
  #prepared: { key: string; line: Promise<Move[] | undefined> } | undefined;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  forget(): void {
    this.#kept = this.#prepared = undefined;
  }

  /** Begins the search that a hint here would need, so that it need not be waited for. */
  prepare(history: History, signal: AbortSignal): void {
    const isAllKnown = !countUnknown(history.at(-1) as Position, unseenAfter(history));
    if (isAllKnown || this.#keptAfter(history)) return;
    this.#prepared = { key: keyOf(history), line: this.#adviceAfter(history, signal) };
  }

  /** Its first move is not known to lose. Nothing if a search fails or is called off. */
  async wayFrom(history: History, signal: AbortSignal): Promise<FairWay | undefined> {
    const [position, unseen] = [history.at(-1) as Position, unseenAfter(history)];
    if (!countUnknown(position, unseen)) return this.#sources.win(position, signal);
    const kept = this.#keptAfter(history);
    if (kept?.looked) return kept;

    const way = kept ?? (await this.#advisedWay(history, signal));
    if (!way?.line.length) return undefined;
    // Draws to a card that has been seen are judged together with its move.
    const draws = drawsFirst(way.line);
    const judged = draws < movesToNewCard(way.positions, unseen) ? draws + 1 : draws;
    const verdict = await this.#sources.verdict(way.positions[judged] as Position, signal);
    const chosen = verdict === "lost" ? await this.#lookedWay(position, unseen, signal) : way;
    if (!chosen || signal.aborted) return undefined;
    if (chosen !== kept) this.#kept = { way: chosen, from: history.length };
    return chosen;
  }

  #keptAfter(history: History): FairWay | undefined {
    if (!this.#kept) return undefined;
    const { way, from } = this.#kept;
    const step = history.length - from;
    if (!way.line[step] || way.positions[step]?.key !== history.at(-1)?.key) return undefined;
    const looked = way.looked && step ? "earlier" : way.looked;
    return { line: way.line.slice(step), goals: [], positions: way.positions.slice(step), looked };
  }

  async #advisedWay(history: History, signal: AbortSignal): Promise<Way | undefined> {
    const ready = this.#prepared?.key === keyOf(history) ? await this.#prepared.line : undefined;
    const line = ready ?? (await this.#adviceAfter(history, signal));
    return line && wayOf(history.at(-1) as Position, line);
  }

  /** Draws that only show cards make one hint, so the adviser is asked again as each comes up. */
  async #adviceAfter(history: History, signal: AbortSignal): Promise<Move[] | undefined> {
    const line: Move[] = [];
    for (let passed = history; ; ) {
      const [position, unseen] = [passed.at(-1) as Position, unseenAfter(passed)];
      const top = position.topOf("waste");
      const fitsNowhere = !engine.moves(position).some((move) => cardMoved(move) === top);
      const moves =
        line.length && unseen.length && fitsNowhere
          ? [DRAW]
          : (await this.#sources.advise(position, unseen, signal))?.moves;
      if (!moves) return undefined;
      line.push(...moves);
      if (moves.at(-1) !== DRAW) return line;
      passed = [...passed, ...engine.replay(position, moves).slice(1)];
    }
  }

  async #lookedWay(
    position: Position,
    unseen: Card[],
    signal: AbortSignal,
  ): Promise<FairWay | undefined> {
    const win = await this.#sources.win(position, signal);
    if (!win) return undefined;
    // A run of draws is not cut short.
    const last = movesToNewCard(win.positions, unseen) - 1;
    const line = win.line.slice(0, last + drawsFirst(win.line.slice(last)) + 1);
    return { ...wayOf(position, line), looked: "now" };
  }
}
