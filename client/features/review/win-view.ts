/** What the review's dock says of a win: its detours, and the better move at each. */

import { html, nothing, type TemplateResult } from "lit-html";
import { moveText } from "../../a11y/speech.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { movePicture } from "../moves/picture.ts";
import type { Detour, Detours } from "./detours.ts";
import { shareOf, type Timeline, timelineView } from "./view.ts";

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

/** From one detour to the next. From past the last, the next is the first. */
function stepper(all: Detour[], { step, seek }: Timeline): TemplateResult {
  const number = all.findIndex((detour) => detour.step === step) + 1;
  const previous = all.filter((detour) => detour.step < step).at(-1);
  const next = all.find((detour) => detour.step > step) ?? (number ? undefined : all[0]);
  // One that leads nowhere keeps the focus, which `disabled` would drop.
  const button = (name: string, to: Detour | undefined): TemplateResult =>
    html`<button type="button" id="detour-${name}" aria-disabled=${!to}
      @click=${() => to && seek(to.step)}>${t(`detour.${name}`)}</button>`;
  const place = number ? t("statistics.some-of", { some: number, total: all.length }) : "";
  return html`${button("previous", previous)}<p id="detour-place">${place}</p>${button("next", next)}`;
}

function moveButton({ position, pointed, pointAt }: Win, move: Move, isBetter: boolean) {
  return html`<span>${t(isBetter ? "review.better" : "review.played")}<button type="button"
    data-played=${isBetter ? nothing : move} data-better=${isBetter ? move : nothing}
    aria-label=${moveText(position, move)} aria-pressed=${move === pointed}
    @click=${() => pointAt(move)}>${movePicture(position, move)}</button></span>`;
}

export function winView(win: Win, timeline: Timeline): TemplateResult {
  const { all, sweptTo } = win.detours;
  const share = (step: number): string => shareOf(step, timeline.count);
  const ticks = all.map(
    ({ step, cost }) =>
      html`<i data-detour=${step} .style=${`left: ${share(step)}; --cost: ${cost}`}></i>`,
  );
  const marks = html`<div id="review-marks" class="marks of-win"
    .style=${`--swept: ${share(sweptTo)}`}>${ticks}</div>`;
  const steps = all.length && !win.isSearching ? stepper(all, timeline) : nothing;
  return html`<div class="telling of-win"><p id="review-text" role="status">${win.text}</p></div>
    <div class="shortcuts">
      <div id="review-detours" class="saving stepper" role="group" aria-busy=${win.isSearching}
        aria-label=${t("detour.all")}>${steps}</div>
      <div id="review-choice" class="saving">${win.moves.map((move, at) => moveButton(win, move, at > 0))}</div>
    </div>
    ${timelineView(timeline, marks)}`;
}
