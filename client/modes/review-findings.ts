/** Works out what a review has to say about a game that is not won. */
import { moveText } from "../access/speech.ts";
import type { Coach } from "../coach/coach.ts";
import type { TurningPoint } from "../coach/turning-point.ts";
import type { Position } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { t } from "../page/text.ts";

export interface Findings extends TurningPoint {
  summary: string;
  /** The moves that would have kept the win, if the losing move is known. */
  saving: Move[];
}

export async function examine(
  coach: Coach,
  history: Position[],
  moves: Move[],
  signal: AbortSignal,
): Promise<Findings> {
  const point = await coach.turningPoint(history, signal);
  const { lastWinnable, firstLost } = point;
  const found = (summary: string, saving: Move[] = []): Findings => ({ ...point, summary, saving });

  if (lastWinnable === moves.length) return found(t("review.still-winnable"));
  if (firstLost === 0) return found(t("verdict.never"));
  if (firstLost > moves.length) {
    return found(
      lastWinnable < 0 ? t("verdict.unknown") : t("review.unsure-after", { number: lastWinnable }),
    );
  }
  if (lastWinnable < 0) return found(t("review.unsure-before", { number: firstLost }));
  if (firstLost - lastWinnable > 1)
    return found(t("review.range", { first: lastWinnable + 1, last: firstLost }));

  const before = history[lastWinnable] as Position;
  const verdicts = [...(await coach.weighMoves(before, signal))];
  const saving = verdicts.filter(([, verdict]) => verdict === "winnable").map(([move]) => move);
  const undecided = verdicts.filter(([, verdict]) => verdict === "unknown").length;
  const isBlind = before.faceDown.size > 0;
  const move = moveText(before, moves[lastWinnable] as Move);
  const sentences = [
    t(isBlind ? "review.turned" : "review.lost-at", { number: firstLost, move }),
    undecided ? t("review.undecided", { count: undecided }) : "",
    isBlind ? t("review.no-blame") : "",
  ];
  return found(sentences.filter(Boolean).join(" "), saving);
}
