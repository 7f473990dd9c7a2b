/** The part of the statistics that tells which mistakes are made most, and leads to puzzles. */

import { html, nothing, type TemplateResult } from "lit-html";
import KLONDIKE_MISTAKES from "../../../src/docena/engine/klondike-mistakes.json" with {
  type: "json",
};
import { type Game, isOpen, MISTAKES } from "../../engine/types.ts";
import { config, findGame, gamePage } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { settings } from "../../store/settings.ts";
import { canHappen } from "../mistakes/kinds.ts";
import { mistakesIn } from "../mistakes/mistakes.ts";
import { leftToStudy } from "../mistakes/study.ts";
import { levelText } from "../puzzles/level-text.ts";
import { countSolved, triesOf } from "../puzzles/progress.ts";
import { resultsIn } from "../puzzles/results.ts";
import { countOf } from "./improvement.ts";

export type Learning = Awaited<ReturnType<typeof readLearning>>;

export async function readLearning(game: Game, games: SavedGame[]) {
  const [{ shown }, results] = await Promise.all([mistakesIn(game.name), resultsIn(game.name)]);
  const mistakes = shown.filter(({ at }) => at >= settings.countFrom);
  return { game, mistakes, tries: triesOf(results), ...(await leftToStudy(game, games, shown)) };
}

export const kindsIn = (game: Game): string[] =>
  isOpen(game) ? MISTAKES.filter((kind) => canHappen(kind, game)) : KLONDIKE_MISTAKES;

const puzzlesOf = ({ name }: Game): string => `${config.puzzlesLink}?game=${name}`;

/** To puzzles of that kind or, in Klondike, to its lesson under the table. */
export function practiceLink(game: Game, kind: string, style = ""): TemplateResult {
  const page = game.name === gamePage.game ? "" : findGame(game.name).link;
  const label = t(isOpen(game) ? "learning.practise" : "learning.read");
  const href = isOpen(game) ? `${puzzlesOf(game)}&kind=${kind}` : `${page}#mistake-${kind}`;
  return html`<a class="button ${style}" href=${href}
    aria-label="${label}: ${t(`mistake.${kind}`)}">${label}</a>`;
}

/** A chart of each kind, with what they have in common, takes the place of its bar. */
export function mistakesView(
  { game, mistakes, tasks }: Learning,
  charts?: { about: string; of: (kind: string) => TemplateResult },
): TemplateResult {
  const all = mistakes.map(({ kind }) => kind);
  const made = kindsIn(game)
    .map((kind) => ({ kind, count: countOf(all, kind) }))
    .filter(({ count }) => count)
    .sort((a, b) => b.count - a.count);
  const rows = made.map(
    ({ kind, count }) => html`<li data-mistake=${kind}>
      <p><strong>${t(`mistake.${kind}`)}</strong><small>${t("learning.times", { count })}</small>
        <i ?hidden=${charts} .style=${`width: ${(100 * count) / all.length}%`}></i></p>
      ${practiceLink(game, kind)}${charts?.of(kind)}
    </li>`,
  );
  return html`<section id="learning" class="learning" aria-labelledby="learning-title">
    <h3 id="learning-title">${t("learning.title")}</h3>
    <p id="mistakes-none" class="small" ?hidden=${made.length}>${t(tasks.length ? "learning.searching" : "learning.none")}</p>
    <p class="small" ?hidden=${!made.length || !charts}>${charts?.about}</p>
    <ul id="mistakes" class="rows" aria-busy=${tasks.length > 0}>${rows}</ul>
  </section>`;
}

export function levelView({ game, tries }: Learning): TemplateResult | typeof nothing {
  if (!isOpen(game)) return nothing;
  return html`<ul class="rows learning"><li>
    <p><strong id="puzzle-level">${levelText(tries)}</strong>
      <small id="puzzles-solved">${t("learning.solved", { count: countSolved(tries) })}</small></p>
    <a id="learning-puzzles" class="button" href=${puzzlesOf(game)}>${t("learning.puzzles")}</a>
  </li></ul>`;
}
