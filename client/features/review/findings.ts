/** Works out what a review has to say about an open game that is not won. */
import { moveText } from "../../a11y/speech.ts";
import { coach, explainer } from "../../coach/page-coach.ts";
import type { TurningPoint } from "../../coach/turning-point.ts";
import type { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import type { Move, Why } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { noReasonText } from "../mistakes/wording.ts";

export interface Findings extends TurningPoint {
  /** What there is to say, unless there is a reason to tell. */
  summary: string;
  why?: Why;
  /** The moves to play instead of the losing one, if that is known. */
  saving: Move[];
}

/** What there is to say unless the losing move is known. */
function vagueSummary({ lastWinnable, firstLost }: TurningPoint, count: number): string {
  if (lastWinnable === count) return t("review.still-winnable");
  if (firstLost === 0) return t("verdict.never");
  if (firstLost > count) {
    return lastWinnable < 0
      ? t("verdict.unknown")
      : t("review.unsure-after", { number: lastWinnable });
  }
  if (lastWinnable < 0) return t("review.unsure-before", { number: firstLost });
  const isExact = firstLost === lastWinnable + 1;
  return isExact ? "" : t("review.range", { first: lastWinnable + 1, last: firstLost });
}

export async function examine(line: Line, signal: AbortSignal): Promise<Findings> {
  const point = await coach.turningPoint(line.history, signal);
  const vague = vagueSummary(point, line.cursor);
  if (vague) return { ...point, summary: vague, saving: [] };

  const { position: before, nextMove = "" } = line.seek(point.lastWinnable);
  const blanks = { number: point.firstLost, move: moveText(before, nextMove) };
  const lostAt = t("review.lost-at", blanks);
  const why = await explainer.why(before, nextMove, signal);
  if (why) {
    const saving = why.ways.map(([first = ""]) => first);
    return { ...point, summary: "", why, saving };
  }

  const verdicts = [...(await coach.weighMoves(before, signal))];
  const winning = verdicts.filter(([, verdict]) => verdict === "winnable").map(([move]) => move);
  const lasting = winning.filter((move) => !engine.canTakeBack(before, move));
  const undecided = verdicts.filter(([, verdict]) => verdict === "unknown").length;
  const sentences = [
    lostAt,
    noReasonText(why),
    undecided ? t("review.undecided", { count: undecided }) : "",
  ];
  const summary = sentences.filter(Boolean).join(" ");
  return { ...point, summary, saving: lasting.length ? lasting : winning };
}
