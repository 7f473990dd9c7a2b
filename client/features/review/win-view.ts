/** What the review's dock says of a win: its detours, and the better move at each. */

import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { moveText } from "../../a11y/speech.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { signed } from "../par/wording.ts";
import type { Detour, Detours } from "./detours.ts";
import { movePicture, shareOf, type Timeline, timelineView } from "./view.ts";

interface Win {
  text: string;
  detours: Detours;
  isSearching: boolean;
  position: Position;
  /** At a detour, the move that was played and the better one. */
  moves: Move[];
  pointed?: Move;
  pointAt: (move: Move) => void;
}

function detourButton({ step, cost }: Detour, timeline: Timeline): TemplateResult {
  const number = step + 1;
  return html`<button type="button" data-detour=${step} aria-pressed=${step === timeline.step}
    aria-label=${t("review.cost", { number, count: cost })} @click=${() => timeline.seek(step)}
    >${t("review.move", { number })} <b>${signed(cost)}</b></button>`;
}

function moveButton({ position, pointed, pointAt }: Win, move: Move, isBetter: boolean) {
  return html`<span>${t(isBetter ? "review.better" : "review.played")}<button type="button"
    data-played=${isBetter ? nothing : move} data-better=${isBetter ? move : nothing}
    aria-label=${moveText(position, move)} aria-pressed=${move === pointed}
    @click=${() => pointAt(move)}>${movePicture(position, move)}</button></span>`;
}

export function winView(win: Win, timeline: Timeline): TemplateResult {
  const { all, costliest, sweptTo } = win.detours;
  const share = (step: number): string => shareOf(step, timeline.count);
  const ticks = all.map(
    ({ step, cost }) => html`<i .style=${`left: ${share(step)}; --cost: ${cost}`}></i>`,
  );
  const marks = html`<div id="review-marks" class="marks of-win"
    .style=${`--swept: ${share(sweptTo)}`}>${ticks}</div>`;
  // Keyed, so that a detour which is found later takes neither the focus nor a tap from another.
  const buttons = repeat(
    costliest.sort((a, b) => a.step - b.step),
    ({ step }) => step,
    (detour) => detourButton(detour, timeline),
  );
  return html`<div class="telling of-win"><p id="review-text" role="status">${win.text}</p></div>
    <div class="shortcuts">
      <div id="review-detours" class="saving detours" role="group" aria-busy=${win.isSearching}
        aria-label=${t("review.costliest")}>${buttons}</div>
      <div id="review-choice" class="saving">${win.moves.map((move, at) => moveButton(win, move, at > 0))}</div>
    </div>
    ${timelineView(timeline, marks)}`;
}
