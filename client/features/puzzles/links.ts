/** Reads and writes the addresses of puzzles: see docs/formats.md. */
import type { Game, Mistake } from "../../engine/types.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { canHappen } from "../mistakes/kinds.ts";
import { isMistake, type Puzzle } from "./collection.ts";
import type { Practice } from "./practice.ts";
import { resultsIn } from "./results.ts";

export interface Request {
  game: Game;
  kind?: Mistake;
  /** The one puzzle that is asked for, as it was written. */
  names?: { number: string } | { mistake: string };
  /** What is wrong with the address. */
  faults: string[];
}

const LONGEST_QUOTE = 20;
const quoted = (text: string) => ({ text: text.slice(0, LONGEST_QUOTE) });

async function lastPractised(games: Game[]): Promise<Game> {
  const lastAt = async ({ name }: Game): Promise<number> =>
    (await resultsIn(name)).reduce((latest, { at }) => Math.max(latest, at), 0);
  const times = await Promise.all(games.map(lastAt));
  return games[times.indexOf(Math.max(...times))] as Game;
}

export async function readRequest(query: URLSearchParams): Promise<Request> {
  const [name, asked, number, mistake] = ["game", "kind", "number", "mistake"].map(
    (field) => query.get(field) ?? undefined,
  );
  const games = config.games.filter((game) => config.puzzleFiles?.[game.name]);
  const kind = isMistake(asked) ? asked : undefined;
  const faults = asked === kind ? [] : [t("puzzle.bad-kind", quoted(asked ?? ""))];
  const names = number !== undefined ? { number } : mistake !== undefined ? { mistake } : undefined;
  // A number without a game must mean the same puzzle for everybody.
  const named = name === undefined && names ? games[0] : games.find((game) => game.name === name);
  if (named) return { game: named, kind, names, faults };
  if (name !== undefined) {
    const isKnown = config.games.some((game) => game.name === name);
    faults.push(isKnown ? t("puzzle.hidden-cards") : t("puzzle.bad-game", quoted(name)));
  }
  return { game: await lastPractised(games.filter((game) => canHappen(kind, game))), kind, faults };
}

/** The puzzle that is named, or why there is none. */
function findNamed(practice: Practice, names: Request["names"] & {}): Puzzle | string {
  if ("mistake" in names) {
    const fault = practice.isWithheld(names.mistake) ? "puzzle.withheld" : "puzzle.bad-mistake";
    return practice.take(names.mistake) ?? t(fault);
  }
  const found = /^\d+$/.test(names.number) ? practice.take(Number(names.number)) : undefined;
  return found ?? t("puzzle.bad-number", { ...quoted(names.number), last: practice.count });
}

/** A bad address still gets a puzzle, with a warning that says what was wrong. */
export function firstPuzzle(
  practice: Practice,
  request: Request,
): { puzzle: Puzzle; kind?: Mistake; warning: string } {
  const faults = [...request.faults];
  const kind = practice.kinds.find((one) => one === request.kind);
  if (request.kind && !kind) faults.push(t("puzzle.none-of-kind"));
  const named = request.names && findNamed(practice, request.names);
  if (typeof named === "string") faults.push(named);
  if (typeof named === "object") return { puzzle: named, kind, warning: faults.join(" ") };
  const warning = faults.length ? [...faults, t("puzzle.another")].join(" ") : "";
  return { puzzle: practice.next(kind), kind, warning };
}

export function queryOf(game: Game, kind?: Mistake, puzzle?: Puzzle): string {
  const query = new URLSearchParams({ game: game.name });
  if (puzzle) query.set(typeof puzzle.id === "number" ? "number" : "mistake", String(puzzle.id));
  if (kind) query.set("kind", kind);
  return `?${query}`;
}
