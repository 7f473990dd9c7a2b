/** The statistics of all the games together. */

import { html, type TemplateResult } from "lit-html";
import { config } from "../../site/config.ts";
import { numberText, t } from "../../site/text.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { durationText, overviewView } from "./figures.ts";
import { summarise } from "./statistics.ts";

export function totalsView(games: SavedGame[]): TemplateResult {
  const rows = config.games.map(({ name }) => {
    const { played, won, assisted, totalMs } = summarise(games.filter(({ game }) => game === name));
    const wins = { some: numberText(won + assisted), total: numberText(played) };
    const facts = played
      ? [t("statistics.won-of", wins), durationText(totalMs)]
      : [t("statistics.none-ended")];
    return html`<li data-totals=${name}><strong>${t(`game.${name}`)}</strong>
      <small class="facts">${facts.map((fact) => html` <span>${fact}</span>`)}</small></li>`;
  });
  return html`${overviewView(summarise(games))}
    <h3>${t("statistics.by-game")}</h3>
    <ul class="rows">${rows}</ul>`;
}
