/** What the review's dock says of a lost game: the reason, and the moves to play instead. */

import { html, nothing, type TemplateResult } from "lit-html";
import { moveText } from "../../a11y/speech.ts";
import { explain } from "../../coach/reasons.ts";
import type { Playback } from "../../director/playback.ts";
import { engine } from "../../engine/loaded.ts";
import { cardMoved, DECK } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { t, theCard } from "../../site/text.ts";
import { icon, withChips } from "../../ui/chips.ts";
import { reasonText } from "../hints/wording.ts";
import { movePicture } from "../moves/picture.ts";
import type { Telling } from "../reason/telling.ts";
import type { Findings } from "./findings.ts";
import { shareOf, type Timeline, timelineView } from "./view.ts";

interface Loss {
  findings: Findings;
  telling?: Telling;
  hasMistake: boolean;
  /** The position before the losing move. */
  before: Position;
  /** The losing move, while the table marks it. */
  losing?: Move;
  /** Takes the reason's place while a way is played. */
  caption: string;
  chosen?: Move;
  choose: (move: Move) => void;
}

function savingButton({ findings, before, chosen, choose }: Loss, move: Move, index: number) {
  const count = findings.why?.ways[index]?.length ?? 0;
  const name = moveText(before, move);
  return html`<button type="button" data-saving=${move} aria-pressed=${move === chosen} data-once
    aria-label=${count ? t("review.show-way", { count, move: name }) : name} @click=${() => choose(move)}
    >${count ? icon("play", "play") : nothing}${movePicture(before, move)}${
      count > 1 ? html`<small>${t("common.moves", { count })}</small>` : nothing
    }</button>`;
}

export function lossView(loss: Loss, timeline: Timeline): TemplateResult {
  const { lastWinnable, firstLost, summary, why, saving } = loss.findings;
  const heading =
    why &&
    html`<strong>${t("review.lost-by", { number: firstLost })}
      <a href="#mistake-${why.kind}">${t(`mistake.${why.kind}`)}</a> </strong>`;
  const title = why ? t("review.to-free", { card: theCard(why.card) }) : t("review.saving");
  const [winnable, lost] = [lastWinnable + 0.5, firstLost - 0.5].map((step) =>
    shareOf(step, timeline.count),
  );
  const marks = html`<div id="review-marks" class="marks ${loss.hasMistake ? "has-mistake" : ""}"
    .style=${`--winnable: ${winnable}; --lost: ${lost}`}></div>`;
  const { telling } = loss;
  const freed = loss.losing ? { card: why?.card } : {};
  const roles = loss.losing ? (telling?.marks.trap ?? { moved: cardMoved(loss.losing) }) : {};
  // A marked card is a little wider.
  const marked = { named: DECK };
  const room = telling?.texts.map(
    (text) => html`<p class="room" aria-hidden="true">${heading}${withChips(text, marked)}</p>`,
  );
  return html`<div class="telling ${loss.caption ? "captioned" : ""}">
      <p id="review-text" role="status">${heading}${withChips(telling?.text ?? summary, roles)}</p>
      <p id="review-caption" role="status">${loss.caption ? withChips(loss.caption, freed) : nothing}</p>
      ${room}
    </div>
    ${telling?.buttons}
    <div id="review-saving" class="saving" role="group" aria-labelledby="review-saving-title"
      ?hidden=${!saving.length}>
      <span id="review-saving-title">${withChips(title, freed)}</span>
      <div id="review-saving-moves">${saving.map((move, at) => savingButton(loss, move, at))}</div>
    </div>
    ${timelineView(timeline, marks)}`;
}

/** The next move of a way with what it gains, or with no move left that the card is free. */
export function captionOf({ line, rest, step }: Playback, card: Card): string {
  const [move] = rest;
  if (!move) return t("review.freed", { card: theCard(card) });
  const positions = engine.replay(line.position, rest);
  const reason = explain({ line: rest, goals: rest.map(() => card), positions });
  // Whether a move home is safe is judged from a whole win, which a way is not.
  const gain = reasonText({ ...reason, safety: undefined });
  const blanks = { move: moveText(line.position, move) };
  return `${t(step ? "review.then" : "review.instead", blanks)} ${gain}`;
}
