/** A challenge as the part of a link that follows the deal: see docs/formats.md. */
import * as v from "valibot";
import type { Challenge, Start } from "../../engine/types.ts";
import { ChallengeShape } from "../../store/saved-game.ts";

const LONGEST_NICKNAME = 20;
/** Of a deal: Good Measure begins with two cards home. */
const SHORTEST_WIN = 50;

/** Without the characters that would turn the sentence around it backwards. */
export const tidyNickname = (typed: string): string =>
  [...typed.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim()]
    .slice(0, LONGEST_NICKNAME)
    .join("");

/** Nothing if the query has none, and `null` if it has been cut short. */
export function readChallenge(query: URLSearchParams, start: Start): Challenge | null | undefined {
  if (!["beat", "by", "seconds"].some((name) => query.has(name))) return undefined;
  const figure = (name: string): number | undefined => {
    const text = query.get(name);
    return text === null
      ? undefined
      : /^\d{1,7}[.,)]?$/.test(text)
        ? Number.parseInt(text, 10)
        : -1;
  };
  const challenge = {
    moves: figure("beat"),
    seconds: figure("seconds"),
    points: figure("points"),
    assisted: query.has("helped"),
    nickname: tidyNickname(query.get("by") ?? ""),
    at: Date.now(),
  };
  const isPossible = typeof start === "string" || Number(challenge.moves) >= SHORTEST_WIN;
  return v.is(ChallengeShape, challenge) && isPossible ? challenge : null;
}

/** The link ends in a figure, since a chat would cut a nickname's last dot off it. */
export function writeChallenge(query: URLSearchParams, challenge: Omit<Challenge, "at">): void {
  const { nickname, assisted, points, seconds, moves } = challenge;
  const parts = {
    by: nickname || undefined,
    helped: assisted ? 1 : undefined,
    points,
    seconds,
    beat: moves,
  };
  for (const [name, value] of Object.entries(parts)) {
    if (value !== undefined) query.set(name, String(value));
  }
}
