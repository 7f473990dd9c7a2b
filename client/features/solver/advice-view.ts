/** The panel of advice. The deck is under the step, so one tap makes a move and names its card. */

import { html, nothing, type TemplateResult } from "lit-html";
import { moveText } from "../../a11y/speech.ts";
import { DRAW, RANKS } from "../../engine/notation.ts";
import type { Card } from "../../engine/types.ts";
import { percent } from "../../lib/percent.ts";
import { capital, cardName, numberText, t, theCard } from "../../site/text.ts";
import { chipOf, icon, withChips } from "../../ui/chips.ts";
import { closeButton, route } from "./guide.ts";
import { asked, back, type RealGame, type Standing } from "./real-game.ts";

export type Ending = "won" | "stuck" | "thinking" | "failed";

type Actions = Record<"back" | "forward" | "retry" | "again", () => void> & {
  name(card: Card): void;
};

/** In the order of the editor's deck. */
const KEYS = [..."SHCD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** Draws are counted from where the waste was last turned over. */
function drawsText(now: Standing): string {
  const { line, next, shown } = now;
  const before = line.positions.slice(line.cursor, line.cursor + next.length);
  const turned = before.findLastIndex((position) => !position.topOf("stock"));
  const kind = turned < 0 ? "draw" : turned ? "go-round" : "turn-and-draw";
  const draws = t(`advice.${kind}`, { count: next.length - turned - 1 });
  const top = shown.at(-1);
  return top && !asked(now).length ? t("advice.until", { draws, card: theCard(top) }) : draws;
}

function heading(now: Standing, ending?: Ending): string {
  const [move] = now.next;
  if (move) return move === DRAW ? drawsText(now) : capital(moveText(now.line.position, move));
  if (ending === "won") return t("solver.followed");
  return ending === "thinking" ? t("verdict.thinking") : t(`advice.${ending}`);
}

/** Of a draw of three, it also shows which are named so far. */
function questionView({ next, shown, unknown }: Standing): TemplateResult {
  const count = shown.length;
  const text = next[0] === DRAW ? t("advice.which-drawn", { count }) : t("advice.which-under");
  const gap = html`<span class="named-card" aria-hidden="true"><span class="chip unknown">?</span></span>`;
  const cards = shown.map((card) => (unknown.has(card) ? gap : withChips(cardName(card))));
  return html`${text} <span class="unbroken">${count > 1 ? cards : nothing}</span>`;
}

function chanceText({ legs }: RealGame): string {
  const share = percent(legs.at(-1)?.chance ?? 0) / 100;
  return t("advice.chance", { percent: numberText(share, { style: "percent" }) });
}

function mainButton(canGoOn: boolean, ending: Ending | undefined, on: Actions): TemplateResult {
  const action =
    ending === "failed" ? "retry" : ending === "won" || ending === "stuck" ? "again" : undefined;
  return html`<button type="button" class="button primary" id="walk-forward" data-once
    aria-disabled=${!action && !canGoOn} @click=${on[action ?? "forward"]}
    >${action ? t(`advice.${action}`) : [t("solver.following"), icon("forward")]}</button>`;
}

export function adviceView(
  real: RealGame,
  now: Standing,
  ending: Ending | undefined,
  on: Actions,
): TemplateResult {
  const [[move], isAsking] = [now.next, asked(now).length > 0];
  const detail = move
    ? route(now.line.position, move)
    : ending === "stuck"
      ? t("advice.stuck-why")
      : "";
  const key = (card: Card): TemplateResult => {
    const isSeen = !now.unknown.has(card);
    return html`<button type="button" class=${isSeen ? "seen" : ""} data-name=${card}
      ?disabled=${isSeen || !isAsking} aria-hidden=${isSeen} aria-label=${cardName(card)}
      @click=${() => on.name(card)}>${chipOf(card)}</button>`;
  };
  return html`<div class="walk-head advice-head" data-advice=${ending ?? (isAsking ? "asking" : "step")}>
      <p role="status"><strong id="walk-move">${withChips(heading(now, ending))}</strong>
        <span id="walk-route">${detail}</span>
        <span id="advice-question">${isAsking ? questionView(now) : nothing}</span></p>
      ${closeButton()}
    </div>
    <div class="deck" role="group" aria-label=${t("advice.unseen-cards")}>${KEYS.map(key)}</div>
    <p id="advice-chance">${move ? chanceText(real) : nothing}</p>
    <div class="buttons">
      <button type="button" class="button" id="walk-back" aria-disabled=${back(real) === real}
        @click=${on.back}>${icon("undo")}${t("tool.undo")}</button>
      ${mainButton(Boolean(move) && !isAsking, ending, on)}
    </div>`;
}
