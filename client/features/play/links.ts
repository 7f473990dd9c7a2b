/** Reads and writes the links to games: see docs/formats.md. */
import { isDealNumber } from "../../engine/deals.ts";
import { engine } from "../../engine/loaded.ts";
import { isMove, joinMoves, splitMoves } from "../../engine/notation.ts";
import type { Game, Link, Problem, Start } from "../../engine/types.ts";
import { config, fetchBoardWords, findGame, gamePage } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { readChallenge, writeChallenge } from "../challenge/links.ts";
import { addDays, dailyDeal, isDate, latestDate, localDate } from "../daily/dates.ts";

const pageGame = (): Game => findGame(gamePage.game);

const problem = (code: string, details: Problem["details"]): Problem[] => [{ code, details }];

export function readDealNumber(text: string): number | Problem[] {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  return isDealNumber(number) ? number : problem("bad-deal", { text: text.slice(0, 20) });
}

/** A day's deal is that day's even when it comes written out as a board. */
function startOf(board: string): Start {
  const { key } = engine.begin(pageGame(), board);
  for (let date = latestDate(); date >= gamePage.daily.first; date = addDays(date, -1)) {
    const number = dailyDeal(date);
    if (engine.begin(pageGame(), number).key === key) return number;
  }
  return board;
}

async function readStart(query: URLSearchParams): Promise<Link | Problem[] | null> {
  const [deal, board, day] = ["deal", "board", "daily"].map((name) => query.get(name));
  if (typeof deal === "string") {
    const start = readDealNumber(deal);
    return typeof start === "number" ? { start } : start;
  }
  if (typeof board === "string") {
    await fetchBoardWords();
    const { readBoard } = await import("../../boards/reading.ts");
    const read = readBoard(board, pageGame());
    return "board" in read ? { start: startOf(read.board) } : read.problems;
  }
  if (typeof day !== "string") return null;
  const daily = day || localDate();
  if (isDate(daily) && daily >= gamePage.daily.first && daily <= latestDate()) {
    return { start: dailyDeal(daily), daily };
  }
  return problem("bad-day", { text: daily.slice(0, 20) });
}

function readMoves(text: string, link: Link): Link | Problem[] {
  const moves = splitMoves(text.toUpperCase()).map((move) => move.replace(/^10/, "T"));
  if (moves.length > config.mostMoves)
    return problem("too-many-moves", { limit: config.mostMoves });
  let position = engine.begin(pageGame(), link.start);
  for (const [index, move] of moves.entries()) {
    if (!isMove(move)) return problem("not-a-move", { text: move.slice(0, 20) });
    const refusal = engine.whyNot(position, move);
    if (refusal) {
      return problem("illegal-move", { number: index + 1, move, reason: t(`refusal.${refusal}`) });
    }
    position = engine.play(position, move);
  }
  return { ...link, moves };
}

/** The game that a query names, what is wrong with it, or `null` if it names none. */
export async function readLink(query: URLSearchParams): Promise<Link | Problem[] | null> {
  const link = await readStart(query);
  if (!link || Array.isArray(link)) return link;
  const moves = query.get("moves");
  if (moves) return readMoves(moves, link);
  const challenge = readChallenge(query, link.start);
  if (challenge === null) return problem("bad-challenge", {});
  return { ...link, afresh: query.has("afresh"), challenge };
}

export function queryFor({ start, daily, moves, challenge }: Link): string {
  const query = new URLSearchParams(
    daily ? { daily } : { [typeof start === "number" ? "deal" : "board"]: String(start) },
  );
  if (moves?.length) query.set("moves", joinMoves(moves));
  if (challenge) writeChallenge(query, challenge);
  return `?${query}`;
}

/** Opens one stored game. */
export const addressOfSaved = ({ game, id }: { game: string; id: string }): string =>
  `${findGame(game).link}?${new URLSearchParams({ saved: id })}`;

export const addressOf = (game: string, link: Link): string =>
  new URL(findGame(game).link + queryFor(link), location.href).href;
