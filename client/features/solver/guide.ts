/** What the walkthrough shows, be it a win or advice, and the parts that both panels have. */
import { html, type TemplateResult } from "lit-html";
import { slotName } from "../../a11y/speech.ts";
import type { Line } from "../../engine/line.ts";
import { cardMoved } from "../../engine/notation.ts";
import { isPile, type Position, targetSlot } from "../../engine/position.ts";
import type { Card, Move } from "../../engine/types.ts";
import { capital, t } from "../../site/text.ts";
import { icon } from "../../ui/chips.ts";
import * as sheet from "./worksheet.ts";

export interface Guide {
  line: Line;
  /** The move to point at. */
  move: Move | undefined;
  /** Stand-ins, whose faces must never show. */
  unknown?: ReadonlySet<Card>;
  panel: TemplateResult;
  back(): void;
  forward(): void;
}

export function route(position: Position, move: Move): string {
  const card = cardMoved(move);
  if (!card) return "";
  const [from, to] = [position.slotOf(card), targetSlot(move)];
  const words = isPile(to) ? `${slotName(from)} → ${slotName(to)}` : slotName(from);
  return capital(words);
}

export const closeButton = (): TemplateResult =>
  html`<button type="button" class="icon-button" id="walk-close" @click=${sheet.stopFollowing}
    aria-label=${t("solver.back-to-board")}>${icon("close")}</button>`;
