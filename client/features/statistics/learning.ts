/** The part of the statistics that tells which mistakes cost most, and leads to puzzles. */
import type { Solver } from "../../coach/solver.ts";
import type { Engine } from "../../engine/engine.ts";
import { isOpen, MISTAKES } from "../../engine/types.ts";
import { byId, element, setAttribute, setText } from "../../lib/dom.ts";
import { findGame } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { whenOpened } from "../../ui/dialogs.ts";
import { mistakesIn, type OwnMistake } from "../mistakes/mistakes.ts";
import { studyLosses } from "../mistakes/study.ts";
import { countSolved, HIGHEST_LEVEL, levelAfter, triesOf } from "../puzzles/progress.ts";
import { resultsIn } from "../puzzles/results.ts";

/** The costliest first. */
function mistakeRows(mistakes: OwnMistake[], puzzles: string): HTMLElement[] {
  const counts = MISTAKES.map((kind) => ({
    kind,
    count: mistakes.filter((one) => one.kind === kind).length,
  }));
  const made = counts.filter(({ count }) => count).sort((a, b) => b.count - a.count);
  return made.map(({ kind, count }) => {
    const [name, label] = [t(`mistake.${kind}`), t("learning.practise")];
    const bar = element("i");
    bar.style.width = `${(100 * count) / mistakes.length}%`;
    const times = element("small", {}, t("learning.times", { count }));
    const href = `${puzzles}&kind=${kind}`;
    return element(
      "li",
      { "data-mistake": kind },
      element("p", {}, element("strong", {}, name), times, bar),
      element("a", { class: "button", href, "aria-label": `${label}: ${name}` }, label),
    );
  });
}

/** Returns a function that draws it again. */
export function startLearning(engine: Engine, solver: Solver): () => Promise<void> {
  const chosen = byId<HTMLSelectElement>("statistics-game");
  const dialog = byId<HTMLDialogElement>("statistics");
  const [section, list] = [byId("learning"), byId("mistakes")];
  const link = byId<HTMLAnchorElement>("learning-puzzles");
  let study = new AbortController();

  const show = async (game: string, signal: AbortSignal): Promise<void> => {
    const [{ shown: mistakes }, results] = await Promise.all([mistakesIn(game), resultsIn(game)]);
    if (signal.aborted) return;
    const tries = triesOf(results);
    link.search = `game=${game}`;
    const rows = mistakeRows(mistakes, link.href);
    // A link that is made again would lose the focus.
    const isSame = rows.map((row) => row.outerHTML).join("") === list.innerHTML;
    if (!isSame) list.replaceChildren(...rows);
    byId("mistakes-none").hidden = rows.length > 0;
    setText("puzzle-level", t("learning.level", { level: levelAfter(tries), of: HIGHEST_LEVEL }));
    setText("puzzles-solved", t("learning.solved", { count: countSolved(tries) }));
  };

  const draw = async (): Promise<void> => {
    const game = findGame(chosen.value);
    study.abort();
    study = new AbortController();
    const { signal } = study;
    section.hidden = !isOpen(game);
    if (section.hidden || !dialog.open) return;
    setAttribute(list, "aria-busy", true);
    await show(game.name, signal);
    void studyLosses(engine, solver, game, signal)
      .then(() => show(game.name, signal))
      .then(() => signal.aborted || setAttribute(list, "aria-busy", false));
  };

  whenOpened("statistics", draw);
  dialog.addEventListener("close", () => dialog.open || study.abort());
  chosen.addEventListener("change", draw);
  return draw;
}
