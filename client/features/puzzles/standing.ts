/** Where the player stands: in the top bar, in the menu, and at the end of the day's practice. */
import type { Controls } from "../../director/director.ts";
import type { Mistake } from "../../engine/types.ts";
import { all, byId, element, onClick, setText } from "../../lib/dom.ts";
import { findGame } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { recorded } from "../../store/records.ts";
import type { Notice } from "../../ui/notice.ts";
import { RUN_LENGTH } from "./choosing.ts";
import { queryOf } from "./links.ts";
import type { Practice } from "./practice.ts";
import { countSolved, HIGHEST_LEVEL, type Try } from "./progress.ts";

const dots = (run: Try[]): HTMLElement[] =>
  Array.from({ length: RUN_LENGTH }, (_, at) => element("i", { class: run[at]?.outcome ?? "" }));

function drawStanding({ run, level, tries, ownWaiting }: Practice): void {
  const count = run.length;
  const clean = run.slice(0, RUN_LENGTH).filter(({ outcome }) => outcome === "clean").length;
  for (const row of all(".dots")) row.replaceChildren(...dots(run));
  const today = count > RUN_LENGTH ? "puzzle.today-more" : "puzzle.today";
  setText("run-count", t(today, { count, of: RUN_LENGTH }));
  setText(
    "run-result",
    clean ? t("puzzle.run-clean", { count: clean, of: RUN_LENGTH }) : t("puzzle.run-hard"),
  );
  const standing = [
    t("learning.level", { level, of: HIGHEST_LEVEL }),
    t("learning.solved", { count: countSolved(tries) }),
    ...(ownWaiting ? [t("puzzle.own-waiting", { count: ownWaiting })] : []),
  ];
  for (const list of all(".standing-list")) {
    list.replaceChildren(...standing.map((line) => element("li", {}, line)));
  }
}

function drawLinks({ game, kinds }: Practice, chosen?: Mistake): void {
  const pill = (kind?: Mistake): HTMLElement => {
    const name = kind ? t(`mistake.${kind}`) : t("puzzle.every-kind");
    const link = element("a", { href: queryOf(game, kind) }, name);
    if (kind === chosen) link.setAttribute("aria-current", "page");
    return element("li", {}, link);
  };
  byId("puzzle-kinds").replaceChildren(pill(), ...kinds.map(pill));
  for (const link of all(`[data-puzzles-of="${game.name}"]`))
    link.setAttribute("aria-current", "page");
  for (const link of all<HTMLAnchorElement>("[data-to-game]")) {
    link.href = findGame(game.name).link + link.hash;
  }
}

export function startProgress(
  controls: Controls,
  notice: Notice,
  practice: Practice,
  kind?: Mistake,
): void {
  byId("table").dataset.fill = practice.game.fill;
  drawLinks(practice, kind);
  drawStanding(practice);
  practice.changed.on(() => drawStanding(practice));
  onClick("practice-more", () => controls.run("new"));
  recorded.on((worked) => {
    const warning = byId("unsaved");
    if (!worked && warning.hidden) notice.say(t("puzzle.unsaved"), { outlastsMoves: true });
    warning.hidden = worked;
  });
}
