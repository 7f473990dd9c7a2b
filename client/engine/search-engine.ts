/** The rules and the searches. It runs engine.wasm, and only in a Worker. */
import CAUSES from "../../src/docena/engine/causes.json" with { type: "json" };
import { Engine, GRADES, type Grade } from "./engine.ts";
import { cardCode, cardFromCode, cardMoved, DECK, moveCode } from "./notation.ts";
import type { Position } from "./position.ts";
import type { Card, Mistake, Move, Verdict, Why } from "./types.ts";

/** In the order of `Effect` in engine/open/why/explaining.h. */
const EFFECTS = ["now", "once-free", "far-off"];
const SEARCH_STATES = ["searching", "winnable", "lost", "unknown"] as const;

type SearchExport =
  | `search_${"start" | "run"}`
  | `shortest_${"run" | "at_least"}`
  | `why_${"explain" | "fact" | "way" | "find_way" | "is_trapped"}`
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
    const { why_fact: fact, why_way: shareWay } = this.exports;
    const [cause, kind] = Object.entries(CAUSES)[fact(0)] as [string, Mistake];
    const [card = "", taken = "", rival = "", stuck = ""] = [1, 2, 3, 4].map((number) =>
      cardFromCode(fact(number)),
    );
    const ways = Array.from({ length }, (_, number) => {
      shareWay(number);
      return this.line;
    });
    const trapped = DECK.filter((one) => this.exports.why_is_trapped(cardCode(one)));
    const [effect = "", moved] = [EFFECTS[fact(5)], cardMoved(move)];
    return {
      kind,
      cause,
      effect,
      card,
      trapped,
      moved,
      taken,
      rival,
      stuck,
      moves: ways[0] as Move[],
      ways,
    };
  }

  wayToFree(position: Position, card: Card): Move[] | undefined {
    return this.ask("why_find_way", position, cardCode(card)) ? this.line : undefined;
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
