/** What every review shows. */

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../../site/text.ts";
import { stepButton } from "../../ui/choices.ts";

export interface Timeline {
  step: number;
  count: number;
  /** Where the table stands, in words, and the same with the move just made. */
  place: string;
  spoken: string;
  /** In Klondike: the chance of winning here, in percent, and through the game. */
  chance?: number;
  chart?: TemplateResult;
  seek: (step: number) => void;
}

/** Where a step lies along the timeline. */
export const shareOf = (step: number, count: number): string =>
  `${(100 * step) / Math.max(1, count)}%`;

/** `marks` lie under the slider. */
export function timelineView(timeline: Timeline, marks?: TemplateResult): TemplateResult {
  const { step, count, place, spoken, chance, chart, seek } = timeline;
  return html`<div class="timeline">
      ${stepButton("review-back", "back", t("review.back"))}
      <div class="track ${chart ? "charted" : ""}">${chart}${marks}<input id="review-step" type="range" min="0" max=${count}
        .value=${live(String(step))} aria-label=${t("review.timeline")} aria-valuetext=${spoken}
        data-autofocus @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}></div>
      ${stepButton("review-forward", "forward", t("review.forward"))}
      ${chart && html`<p id="review-chance" class="chance" aria-hidden="true"><b>${chance === undefined ? "…" : t("luck.chance", { chance })}</b> ${t("luck.to-win")}</p>`}
    </div>
    <div class="buttons">
      <span id="review-place" class="place">${place}</span>
      <button type="button" class="button" id="review-mistake" data-action="to-mistake"
        data-hides>${t("review.to-mistake")}</button>
      <button type="button" class="button primary" id="review-shorter" data-action="shorter-way"
        data-hides>${t("review.shorter")}</button>
      <button type="button" class="button primary" id="review-retry" data-action="take-over"
        data-hides>${t("review.retry")}</button>
    </div>`;
}
