/** The rules and the searches. It runs engine.wasm, and only in a Worker. */
import CAUSES from "../../src/docena/engine/causes.json" with { type: "json" };
import KLONDIKE_MISTAKES from "../../src/docena/engine/klondike-mistakes.json" with {
  type: "json",
};
import LINKS from "../../src/docena/engine/links.json" with { type: "json" };
import { Engine, GRADES, type Grade } from "./engine.ts";
import { cardCode, cardFromCode, cardMoved, DECK, moveCode } from "./notation.ts";
import type { Position } from "./position.ts";
import type { Advice, Card, ChainLink, Judgement, Mistake, Move, Verdict, Why } from "./types.ts";

const CHANCE_UNIT = 10_000;
const SEARCH_STATES = ["searching", "winnable", "lost", "unknown"] as const;

type SearchExport =
  | `search_${"start" | "run"}`
  | `shortest_${"run" | "at_least"}`
  | `why_${"explain" | "fact" | "link" | "way" | "escape" | "find_way" | "is_trapped"}`
  | `advice_${"start" | "run" | "answer" | "nodes"}`
  | `judging_${"start" | "play" | "chance" | "after" | "mistake"}`
  | "par_nodes"
  | "is_dead_end"
  | "grade_position";

export class SearchEngine extends Engine<SearchExport> {
  static override async create(module: WebAssembly.Module): Promise<SearchEngine> {
    const instance = await WebAssembly.instantiate(module);
    if (!instance.exports.search_start) throw new Error("this module has only the rules");
    return new SearchEngine(instance);
  }

  isDeadEnd(position: Position): boolean {
    return this.ask("is_dead_end", position) === 1;
  }

  grade(position: Position): Grade {
    return GRADES[this.ask("grade_position", position)] as Grade;
  }

  explainLoss(before: Position, move: Move, about?: Card): Why | undefined {
    const length = this.ask("why_explain", before, moveCode(move), about ? cardCode(about) : -1);
    if (!length) return undefined;
    const { why_fact: fact, why_way: shareWay, why_escape: shareEscape } = this.exports;
    const [cause, kind] = Object.entries(CAUSES)[fact(0)] as [string, Mistake];
    const links = Array.from({ length: fact(2) }, (_, index) => this.#link(index));
    const ways = Array.from({ length }, (_, number) => {
      shareWay(number);
      return this.line;
    });
    shareEscape();
    return {
      kind,
      cause,
      links,
      moved: cardMoved(move),
      card: links.at(-1)?.card as Card,
      trapped: DECK.filter((one) => this.exports.why_is_trapped(cardCode(one))),
      moves: ways[0] as Move[],
      ways,
      escape: { sought: cardFromCode(fact(3)), stuck: cardFromCode(fact(4)), moves: this.line },
    };
  }

  #link(index: number): ChainLink {
    const fact = (number: number): number => this.exports.why_link(index, number);
    const [tie = "", obstacle = ""] = [LINKS.ties[fact(0)], LINKS.obstacles[fact(1)]];
    const [by = "", card = "", mover, place, other] = [2, 3, 4, 5, 6].map((at) => DECK[fact(at)]);
    return { tie, obstacle, by, card, mover, place, other };
  }

  wayToFree(position: Position, card: Card): Move[] | undefined {
    return this.ask("why_find_way", position, cardCode(card)) ? this.line : undefined;
  }

  /** The engine sets aside the piles' face-down cards, and the `unseen` ones of the stock. */
  startAdvice(position: Position, unseen: Card[]): void {
    const half = (which: number): number =>
      unseen.map(cardCode).reduce((bits, code) => bits | (code >> 5 === which ? 1 << code : 0), 0);
    this.ask("advice_start", position, half(0), half(1), this.exports.advice_nodes());
  }

  /** Works for a moment, and tells whether there is more to do. */
  improveAdvice(): boolean {
    return this.exports.advice_run() === 1;
  }

  get advice(): Advice {
    const chance = this.exports.advice_answer() / CHANCE_UNIT;
    return { moves: this.line, chance };
  }

  startJudging(start: Position): Judgement {
    this.ask("judging_start", start);
    return { chances: [this.exports.judging_chance() / CHANCE_UNIT], mistakes: [] };
  }

  /** Adds the game's next move to its judgement. */
  judge(move: Move, { chances, mistakes }: Judgement): void {
    const [step, before] = [
      chances.length - 1,
      this.exports.judging_play(moveCode(move)) / CHANCE_UNIT,
    ];
    // A closer look at the move may have corrected the chance before it.
    chances.splice(step, 1, before, this.exports.judging_chance() / CHANCE_UNIT);
    const kind = KLONDIKE_MISTAKES[this.exports.judging_mistake() - 1];
    const after = this.exports.judging_after() / CHANCE_UNIT;
    if (kind) mistakes.push({ step, kind, before, after, better: this.line });
  }

  startSearch(position: Position): void {
    this.ask("search_start", position);
  }

  search(nodes: number): Verdict | "searching" {
    return SEARCH_STATES[this.exports.search_run(nodes)] ?? "unknown";
  }

  /** After a win is found, works towards the shortest. Tells whether more nodes could help. */
  shorten(nodes: number): boolean {
    return this.exports.shortest_run(nodes) === 1;
  }

  /** Right after `shorten`: the best win so far, and a length that no win is under. */
  get shortest(): { line: Move[]; atLeast: number } {
    return { line: this.line, atLeast: this.exports.shortest_at_least() };
  }

  /** A par takes up to this many nodes for the verdict, and as many for the shortest win. */
  get parNodes(): number {
    return this.exports.par_nodes();
  }
}
