/** What lies over the table after a win: a friend's result to compare with, and the copy's question. */
import { html, nothing, render } from "lit-html";
import { byId } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { settings } from "../../store/settings.ts";
import { icon } from "../../ui/chips.ts";
import { focusTable } from "../../ui/docks.ts";
import { comparisonView, resultOf } from "../challenge/comparison.ts";
import type { Shared } from "../challenge/sending.ts";
import { questionOfCopy, questionView, takeWarning } from "../sync/question.ts";
import { statusChanged } from "../sync/sync.ts";

const THANKS_MS = 4000;

const comparison = ({ saved, win, par }: Shared) =>
  saved.challenge
    ? html`<div class="sheet" id="versus">${comparisonView(resultOf(saved, win), saved.challenge, par)}</div>`
    : nothing;

/** Shows them until `signal` is aborted. Returns what draws them again, once par is known. */
export function showSheets(won: () => Shared, signal: AbortSignal): () => void {
  const [layer, warning] = [byId("sheets"), takeWarning()];
  let isAsking = false;
  let isThanking = false;

  const stopThanking = (): void => {
    isThanking = false;
    draw();
  };

  const draw = (): void => {
    if (signal.aborted) return;
    const [question, hadFocus] = [questionOfCopy() ?? warning, layer.matches(":focus-within")];
    if (isAsking && !question && !settings.refusedCopy) {
      isThanking = true;
      setTimeout(stopThanking, THANKS_MS);
    }
    isAsking = Boolean(question);
    const thanks = html`<p class="sheet saved">${icon("done")}${t("sync.kept")}</p>`;
    const asking = question ? questionView(question) : isThanking ? thanks : nothing;
    render([comparison(won()), asking], layer);
    if (hadFocus && !layer.matches(":focus-within")) focusTable();
  };

  statusChanged.on(draw, signal);
  signal.addEventListener("abort", () => render(nothing, layer));
  return draw;
}
