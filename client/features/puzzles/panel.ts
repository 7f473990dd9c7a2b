/** The words around the table, and the button that they lead to. */

import { byId, setAttribute, setText } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { withChips } from "../../ui/chips.ts";

/** The value of `body[data-puzzle]`. */
export type Stage = "open" | "checking" | "stopped" | "solved" | "showing" | "shown";

const written = new Map<string, string>();

/** A live region would speak the same words again. */
function write(id: string, text: string): void {
  if (written.get(id) === text) return;
  written.set(id, text);
  byId(id).replaceChildren(...withChips(text));
  byId(id).scrollTop = 0;
}

export function showStage(stage: Stage, solutionLabel = t("puzzle.solution")): void {
  const verdict = stage === "checking" ? "thinking" : stage === "stopped" ? "lost" : "winnable";
  setAttribute(document.body, "data-puzzle", stage);
  setAttribute(document.body, "data-verdict", verdict);
  setAttribute(document.body, "data-status", stage === "solved" ? "won" : "playing");
  setText("puzzle-undo", t(stage === "stopped" ? "puzzle.try-another" : "tool.undo"));
  setText("puzzle-solution", solutionLabel);
}

export function showTitle(title: string, subtitle: string): void {
  setText("puzzle-name", title);
  setText("puzzle-about", subtitle);
}

export function tell(headline: string, text = ""): void {
  write("puzzle-headline", headline);
  write("puzzle-text", text);
}
