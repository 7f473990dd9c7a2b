/** The part of the statistics that tells which mistakes cost most, and leads to puzzles. */

import { html, type TemplateResult } from "lit-html";
import KLONDIKE_MISTAKES from "../../../src/docena/engine/klondike-mistakes.json" with {
  type: "json",
};
import { isOpen, MISTAKES } from "../../engine/types.ts";
import { config, findGame, gamePage } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { mistakesIn, type OwnMistake } from "../mistakes/mistakes.ts";
import { countSolved, HIGHEST_LEVEL, levelAfter, type Try, triesOf } from "../puzzles/progress.ts";
import { resultsIn } from "../puzzles/results.ts";

export interface Learning {
  mistakes: OwnMistake[];
  tries: Try[];
  /** Lost games are still being searched for their mistakes. */
  isBusy: boolean;
}

export async function readLearning(game: string, isBusy: boolean): Promise<Learning> {
  const [{ shown: mistakes }, results] = await Promise.all([mistakesIn(game), resultsIn(game)]);
  return { mistakes, tries: triesOf(results), isBusy };
}

export function learningView(game: string, { mistakes, tries, isBusy }: Learning): TemplateResult {
  const puzzles = `${config.puzzlesLink}?game=${game}`;
  const countOf = (kind: string): number => mistakes.filter((one) => one.kind === kind).length;
  const hasPuzzles = isOpen(findGame(game));
  const page = game === gamePage.game ? "" : findGame(game).link;
  const made = (hasPuzzles ? [...MISTAKES] : KLONDIKE_MISTAKES)
    .filter(countOf)
    .sort((a, b) => countOf(b) - countOf(a));
  const row = (kind: string): TemplateResult => {
    const [name, count] = [t(`mistake.${kind}`), countOf(kind)];
    const label = t(hasPuzzles ? "learning.practise" : "learning.read");
    const href = hasPuzzles ? `${puzzles}&kind=${kind}` : `${page}#mistake-${kind}`;
    return html`<li data-mistake=${kind}>
      <p><strong>${name}</strong><small>${t("learning.times", { count })}</small>
        <i .style=${`width: ${(100 * count) / mistakes.length}%`}></i></p>
      <a class="button" href=${href} aria-label="${label}: ${name}">${label}</a>
    </li>`;
  };
  return html`<section id="learning" class="learning" aria-labelledby="learning-title">
    <h3 id="learning-title">${t("learning.title")}</h3>
    <p id="mistakes-none" class="small" ?hidden=${made.length}>${t("learning.none")}</p>
    <ul id="mistakes" class="rows" aria-busy=${isBusy}>${made.map(row)}</ul>
    <ul class="rows" ?hidden=${!hasPuzzles}><li>
      <p><strong id="puzzles-solved">${t("learning.solved", { count: countSolved(tries) })}</strong>
        <small id="puzzle-level">${t("learning.level", { level: levelAfter(tries), of: HIGHEST_LEVEL })}</small></p>
      <a id="learning-puzzles" class="button" href=${puzzles}>${t("learning.puzzles")}</a>
    </li></ul>
  </section>`;
}
