/** The win of a board whose every card is known. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { moveText } from "../../a11y/speech.ts";
import { explainFirst } from "../../coach/reasons.ts";
import { Playback } from "../../director/playback.ts";
import { Line } from "../../engine/line.ts";
import { capital, t } from "../../site/text.ts";
import { icon, withChips } from "../../ui/chips.ts";
import { reasonText } from "../hints/wording.ts";
import { closeButton, type Guide, route } from "./guide.ts";
import * as sheet from "./worksheet.ts";

function panelView(playback: Playback): TemplateResult {
  const { line, step, rest, moves } = playback;
  const [{ position }, [move], count] = [line, rest, moves.length];
  const place = t("review.place", { step: Math.min(step + 1, count), count });
  const heading = move ? capital(moveText(position, move)) : t("solver.followed");
  const reason = move ? reasonText(explainFirst(position, rest)) : "";
  return html`<div class="walk-head">
      <p role="status"><strong id="walk-move">${withChips(heading)}</strong>
        <span id="walk-route">${move && [place, route(position, move)].filter(Boolean).join(" · ")}</span>
        <span id="walk-reason">${withChips(reason)}</span></p>
      ${closeButton()}
    </div>
    <input id="walk-step" type="range" min="0" max=${count} .value=${live(String(step))}
      aria-label=${t("review.timeline")} aria-valuetext=${place}
      @input=${({ target }: Event) => playback.seek((target as HTMLInputElement).valueAsNumber)}>
    <div class="buttons">
      <button type="button" class="button" id="walk-back" aria-disabled=${!step}
        @click=${() => playback.seek(step - 1)}>${icon("back")}${t("solver.previous")}</button>
      <button type="button" class="button primary" id="walk-forward" aria-disabled=${!move}
        @click=${() => playback.seek(step + 1)}>${t("solver.following")}${icon("forward")}</button>
    </div>`;
}

export function solutionGuide(solution: sheet.Solution): Guide {
  // The worksheet holds the step, since a reload and another tab must find it there.
  const keepStep = (): void => sheet.keepSolution({ ...solution, step: playback.step }, true);
  const opening = Line.of(sheet.game, solution.board);
  const playback = new Playback(opening, solution.moves, keepStep, solution.step);
  return {
    line: playback.line,
    move: playback.rest[0],
    panel: panelView(playback),
    back: () => playback.seek(playback.step - 1),
    forward: () => playback.seek(playback.step + 1),
  };
}
