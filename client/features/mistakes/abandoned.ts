/** The lines of play that the player has abandoned, in which a mistake may be found. */
import * as v from "valibot";
import { joinMoves, splitMoves } from "../../engine/notation.ts";
import { fingerprint } from "../../lib/fingerprint.ts";
import { playedGames } from "../../store/games.ts";
import { addRecord, readRecords } from "../../store/records.ts";
import type { Deal, Progress, SavedGame } from "../../store/saved-game.ts";
import { Amount, Start } from "../../store/shapes.ts";

const LATEST = 20;
const Abandoned = v.object({ game: v.string(), start: Start, moves: v.string(), at: Amount });
export type Abandoned = v.InferOutput<typeof Abandoned>;

const idOf = ({ start, moves }: Abandoned): string => fingerprint(`${start} ${moves}`);

function lineOf({ game, start }: Deal, { moves, cursor }: Progress, at: number): Abandoned {
  return { game, start, moves: joinMoves(splitMoves(moves).slice(0, cursor)), at };
}

/** A saved game forgets what came before a restart or a rewind as soon as it goes on. */
export function noteAbandoned(saved: SavedGame): Promise<void> {
  const line = lineOf(saved, saved, Date.now());
  return addRecord(`abandoned ${saved.game} ${idOf(line)}`, line);
}

export function noteStudied(line: Abandoned): Promise<void> {
  return addRecord(`studied ${line.game} ${idOf(line)}`, { line: idOf(line) });
}

/** Of the latest games given up, restarted or rewound, those not yet searched, the newest first. */
export async function unstudiedLines(game: string): Promise<Abandoned[]> {
  const [games, dropped, studied] = await Promise.all([
    playedGames(game),
    readRecords(`abandoned ${game} `, Abandoned),
    readRecords(`studied ${game} `, v.object({ line: v.string() })),
  ]);
  const givenUp = games.flatMap((saved) =>
    saved.leftAt && !saved.win ? lineOf(saved, saved.beforeRestart ?? saved, saved.leftAt) : [],
  );
  const latest = [...givenUp, ...dropped].sort((a, b) => b.at - a.at).slice(0, LATEST);
  const byId = new Map(latest.map((line) => [idOf(line), line]));
  for (const { line } of studied) byId.delete(line);
  return [...byId.values()];
}
