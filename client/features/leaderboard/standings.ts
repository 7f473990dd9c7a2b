/** A day's standings as the API gives them, and the player's place in them. */
import { countMoves } from "../../engine/notation.ts";
import { callApi, type Failure } from "../../site/api.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import type { Win } from "../../store/saved-game.ts";
import { type Contest, secretsOf } from "./entries.ts";

export interface Entry {
  id: number;
  rank: number;
  nickname: string;
  moves: number;
  seconds: number;
  assisted: boolean;
  mine: boolean;
}

export interface Standings {
  total: number;
  par: number | null;
  entries: Entry[];
  mine: Entry | null;
}

export interface Day {
  contest: Contest;
  path: string;
  /** The player's, best first. */
  wins: Win[];
}

export interface Ranking {
  ok: true;
  standings: Standings;
  /** The leaders, and the player's own entries wherever they are. */
  entries: Entry[];
  /** The player's entries, best first. */
  own: (Entry & { secret: string })[];
  /** The win that would better them. */
  offer: Win | undefined;
}

export const secondsOf = ({ ms }: Win): number => Math.floor(ms / 1000);

function beats({ assisted, moves }: Win, entry?: Entry): boolean {
  if (!entry) return true;
  return assisted === entry.assisted ? countMoves(moves) < entry.moves : entry.assisted;
}

/** `answer` is what the server has just said to one secret, which need not ask again. */
export async function load(
  { contest, path, wins }: Day,
  answer?: { secret: string; body: Standings },
): Promise<Ranking | Failure> {
  const secrets = await secretsOf(contest);
  const own = [];
  let standings!: Standings;
  for (const secret of secrets.length ? secrets : [""]) {
    const reply =
      secret === answer?.secret
        ? { ok: true as const, body: answer.body }
        : await callApi<Standings>("GET", path, { secret });
    if (!reply.ok) return reply;
    standings = reply.body;
    if (!standings?.entries) return { ok: false, error: "", temporary: true, waitMs: 0 };
    if (standings.mine) own.push({ ...standings.mine, secret });
  }
  const [mine] = own.sort((a, b) => a.rank - b.rank);
  const offer = wins.find((win) => beats(win, mine));
  const byId = new Map([...standings.entries, ...own].map((entry) => [entry.id, entry]));
  const entries = [...byId.values()].sort((a, b) => a.rank - b.rank);
  return { ok: true, standings, entries, own, offer };
}

export function summary({ standings: { total }, own: [mine], offer }: Ranking): string {
  if (mine) return t("leaderboard.yours", { rank: mine.rank, total });
  const count = total ? t("leaderboard.total", { count: total }) : t("leaderboard.nobody");
  return offer ? count : `${count} ${t("leaderboard.invite")}`;
}

/** The sentence for one of the leaderboard's errors, or else the `general` one. */
export function failureText({ error }: Failure, general: string): string {
  const key = `leaderboard.error.${error}`;
  return key in config.sentences ? t(key) : general;
}
