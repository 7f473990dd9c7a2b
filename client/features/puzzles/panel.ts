/** The words around the table, and the buttons that they lead to. */

import { render, type TemplateResult } from "lit-html";
import { director } from "../../director/director.ts";
import type { Scene } from "../../director/mode.ts";
import { byId, setAttribute, setText } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { withChips } from "../../ui/chips.ts";

/** The value of `body[data-puzzle]`. */
export type Stage = "open" | "checking" | "stopped" | "solved" | "showing" | "shown";

export interface PuzzleScene extends Scene {
  subtitle: string;
  stage: Stage;
  headline: string;
  text: string;
  /** What the solution's button says, while it does something else. */
  solutionLabel?: string;
  /** The buttons that step through a reason. */
  steps?: TemplateResult;
}

export function startPanel(): void {
  const draw = (): void => {
    const { title, subtitle, stage, headline, text, solutionLabel, marks } =
      director.scene as PuzzleScene;
    const verdict = stage === "checking" ? "thinking" : stage === "stopped" ? "lost" : "winnable";
    const roles = marks?.trap ?? { card: marks?.goal };
    const { body } = document;
    setAttribute(body, "data-puzzle", stage);
    setAttribute(body, "data-verdict", verdict);
    setAttribute(body, "data-status", stage === "solved" ? "won" : "playing");
    if (stage === "open" && marks?.suggested) body.dataset.hint = marks.suggested;
    else delete body.dataset.hint;
    setText("puzzle-name", title);
    setText("puzzle-about", subtitle);
    setText("puzzle-undo", t(stage === "stopped" ? "puzzle.try-another" : "tool.undo"));
    setText("puzzle-solution", solutionLabel ?? t("puzzle.solution"));
    render(withChips(headline, roles), byId("puzzle-headline"));
    render(withChips(text, roles), byId("puzzle-text"));
    byId("puzzle-text").scrollTop = 0;
    render((director.scene as PuzzleScene).steps, byId("puzzle-steps"));
  };
  director.changed.on(draw);
  director.refreshed.on(draw);
}
