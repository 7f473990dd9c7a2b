/** Where the player stands: in the top bar, in the menu, and at the end of the day's practice. */

import { html, nothing, render, type TemplateResult } from "lit-html";
import { director } from "../../director/director.ts";
import type { Mistake } from "../../engine/types.ts";
import { all, byId, onClick, setText } from "../../lib/dom.ts";
import { findGame } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { RUN_LENGTH } from "./choosing.ts";
import { levelText } from "./level-text.ts";
import { queryOf } from "./links.ts";
import type { Practice } from "./practice.ts";
import { countSolved, type Try } from "./progress.ts";

const dots = (run: Try[]): TemplateResult[] =>
  Array.from({ length: RUN_LENGTH }, (_, at) => html`<i class=${run[at]?.outcome ?? ""}></i>`);

function drawStanding({ run, tries, ownWaiting }: Practice): void {
  const count = run.length;
  const clean = run.slice(0, RUN_LENGTH).filter(({ outcome }) => outcome === "clean").length;
  for (const row of all(".dots")) render(dots(run), row);
  const today = count > RUN_LENGTH ? "puzzle.today-more" : "puzzle.today";
  setText("run-count", t(today, { count, of: RUN_LENGTH }));
  setText(
    "run-result",
    clean ? t("puzzle.run-clean", { count: clean, of: RUN_LENGTH }) : t("puzzle.run-hard"),
  );
  const standing = [
    levelText(tries),
    t("learning.solved", { count: countSolved(tries) }),
    ...(ownWaiting ? [t("puzzle.own-waiting", { count: ownWaiting })] : []),
  ];
  const lines = standing.map((line) => html`<li>${line}</li>`);
  for (const list of all(".standing-list")) render(lines, list);
}

function drawLinks({ game, kinds }: Practice, chosen?: Mistake): void {
  const pill = (kind?: Mistake): TemplateResult =>
    html`<li><a href=${queryOf(game, kind)} aria-current=${kind === chosen ? "page" : nothing}
      >${kind ? t(`mistake.${kind}`) : t("puzzle.every-kind")}</a></li>`;
  render([undefined, ...kinds].map(pill), byId("puzzle-kinds"));
  for (const link of all(`[data-puzzles-of="${game.name}"]`))
    link.setAttribute("aria-current", "page");
  for (const link of all<HTMLAnchorElement>("[data-to-game]")) {
    link.href = findGame(game.name).link + link.hash;
  }
}

export function startStanding(practice: Practice, kind?: Mistake): void {
  byId("table").dataset.fill = practice.game.fill;
  drawLinks(practice, kind);
  drawStanding(practice);
  practice.changed.on(() => drawStanding(practice));
  onClick("practice-more", () => director.run("new"));
}
