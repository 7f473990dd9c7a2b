/** What the review's dock says of a game of Klondike that is not won. */

import { html, nothing, type TemplateResult } from "lit-html";
import { moveText } from "../../a11y/speech.ts";
import { explainFairly } from "../../coach/fair-reasons.ts";
import { unseenAfter } from "../../coach/seen.ts";
import type { TurningPoint } from "../../coach/turning-point.ts";
import type { Playback } from "../../director/playback.ts";
import type { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import { DRAW } from "../../engine/notation.ts";
import type { Judgement, Move, SeenMistake } from "../../engine/types.ts";
import { percent } from "../../lib/percent.ts";
import { t } from "../../site/text.ts";
import { icon, withChips } from "../../ui/chips.ts";
import { hintText } from "../hints/wording.ts";
import { movePicture } from "../moves/picture.ts";
import { type Timeline, timelineView } from "./view.ts";

interface Luck {
  line: Line;
  judgement?: Judgement;
  point?: TurningPoint;
  /** The one that the table stands before. */
  mistake?: SeenMistake;
  playback?: Playback;
  showBetter: () => void;
}

/** The others are marked on the chart. */
const MOST_LISTED = 3;

export function costliest(judgement?: Judgement): SeenMistake[] {
  const cost = ({ before, after }: SeenMistake): number => before - after;
  return [...(judgement?.mistakes ?? [])].sort((a, b) => cost(b) - cost(a));
}

export const mistakeText = ({ step, before, after }: SeenMistake): string =>
  t("luck.lowered", { number: step + 1, before: percent(before), after: percent(after) });

function summary({ line, judgement, point }: Luck): string {
  if (!point) return t("verdict.thinking");
  if (!judgement) return t("verdict.unknown");
  const count = judgement.mistakes.length;
  if (count) return t("luck.mistakes", { count });
  if (point.firstLost <= line.cursor) return t("luck.bad-luck");
  return t("luck.going-on", { chance: percent(judgement.chances.at(-1) ?? 0) });
}

function footnote({ line, point, judgement }: Luck): string {
  if (!point || point.firstLost > line.cursor) return "";
  const isExact = point.firstLost === point.lastWinnable + 1;
  const key = point.firstLost ? "luck.lost-at" : "luck.never-winnable";
  const seemsWinnable = (judgement?.chances.at(-1) ?? 0) > 0;
  const sentences = [
    isExact && t(key, { number: point.firstLost }),
    seemsWinnable && t("luck.as-seen"),
  ];
  return sentences.filter(Boolean).join(" ");
}

function caption({ line: { position, history }, rest }: Playback, { before }: SeenMistake): string {
  const [move] = rest;
  if (!move) return t("luck.shown", { chance: percent(before) });
  const way = { line: rest, goals: [], positions: engine.replay(position, rest) };
  return hintText(position, move, explainFairly(way, unseenAfter(history)));
}

/** Pictures the first move that is a choice: no draw, and no low card going home. */
function betterButton({ line, playback, showBetter }: Luck, { step, better }: SeenMistake) {
  const isChoice = (move: Move): boolean => move !== DRAW && !/^[A2].-F/.test(move);
  const at = better.some(isChoice) ? better.findIndex(isChoice) : better.length - 1;
  const [move = DRAW, before] = [better[at], better.slice(0, at)];
  const { position } = line.seek(step).play(...before);
  const drawing = before.includes(DRAW) ? t("luck.draw-first") : "";
  const words = move === DRAW ? t("luck.look-first") : drawing + moveText(position, move);
  return html`<span>${t("review.better")}<button type="button" data-better=${move} data-once
    aria-label=${t("review.show-way", { count: 1, move: words })} aria-pressed=${Boolean(playback)}
    @click=${showBetter}>${icon("play", "play")}${
      move === DRAW ? words : [drawing, movePicture(position, move)]
    }</button></span>`;
}

function playedButton({ line }: Luck, { step }: SeenMistake, timeline: Timeline) {
  const { position, nextMove = DRAW } = line.seek(step);
  return html`<span>${t("review.played")}<button type="button" data-played=${nextMove}
    aria-label=${moveText(position, nextMove)}
    @click=${() => timeline.seek(step)}>${movePicture(position, nextMove)}</button></span>`;
}

function mistakeButton({ step, before, after }: SeenMistake, timeline: Timeline): TemplateResult {
  const blanks = { number: step + 1, points: percent(before) - percent(after) };
  return html`<button type="button" data-mistake=${step} aria-pressed=${step === timeline.step}
    aria-label=${t("luck.cost", blanks)}
    @click=${() => timeline.seek(step)}>${t("review.move", blanks)} <b>↓${blanks.points}</b></button>`;
}

export function luckView(luck: Luck, timeline: Timeline): TemplateResult {
  const { judgement, mistake, playback } = luck;
  const text = mistake
    ? html`${mistakeText(mistake)} <a href="#mistake-${mistake.kind}">${t(`mistake.${mistake.kind}`)}</a>`
    : html`<strong>${summary(luck)}</strong><small id="review-footnote">${footnote(luck)}</small>`;
  const told = mistake && playback && caption(playback, mistake);
  const listed = costliest(judgement)
    .slice(0, MOST_LISTED)
    .sort((a, b) => a.step - b.step);
  return html`<div class="telling of-luck ${told ? "captioned" : ""}">
      <p id="review-text" role="status">${text}</p>
      <p id="review-caption" role="status">${told ? withChips(told) : nothing}</p>
    </div>
    <div class="shortcuts" ?hidden=${!listed.length}>
      <div id="review-mistakes" class="saving detours" role="group" aria-label=${t("luck.list")}
        >${listed.map((one) => mistakeButton(one, timeline))}</div>
      <div id="review-choice" class="saving"
        >${mistake && [playedButton(luck, mistake, timeline), betterButton(luck, mistake)]}</div>
    </div>
    ${timelineView(timeline)}`;
}
