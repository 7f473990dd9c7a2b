/** The head of the menu: the games that were set aside, of every kind. */

import { html, render, type TemplateResult } from "lit-html";
import { director } from "../../director/director.ts";
import { byId } from "../../lib/dom.ts";
import { gamePage } from "../../site/config.ts";
import { dateText, t } from "../../site/text.ts";
import { isStarted, type SavedGame } from "../../store/saved-game.ts";
import { icon } from "../../ui/chips.ts";
import { closeDialogs, whenOpened } from "../../ui/dialogs.ts";
import { gamesToResume } from "./last-played.ts";
import { addressOfSaved } from "./links.ts";
import { factsOf } from "./wording.ts";

const LISTED_AT_FIRST = 3;
const SHORT_SCREEN = 480;

export function startSetAside(): void {
  const row = (saved: SavedGame): TemplateResult => {
    const when = saved.daily ? "" : dateText(saved.updatedAt, { day: "numeric", month: "short" });
    const resume = (event: MouseEvent): void => {
      if (saved.game !== gamePage.game || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      closeDialogs();
      director.run("resume", saved.id);
    };
    return html`<li><a href=${addressOfSaved(saved)} @click=${resume}>${icon("play")}
      <span>${t(`game.${saved.game}`)}${factsOf(saved, saved.cursor, when)}</span></a></li>`;
  };

  const draw = (games: SavedGame[], count: number): void => {
    const view = html`<h3 id="set-aside-title">${t("tool.resume")}</h3>
      <ul>${games.slice(0, count).map(row)}</ul>
      <button type="button" class="link" ?hidden=${games.length <= count}
        @click=${() => draw(games, Infinity)}>${t("statistics.more")}</button>`;
    byId("set-aside").hidden = !games.length;
    render(view, byId("set-aside"));
  };

  const look = async (): Promise<void> => {
    const underWay = (await gamesToResume()).filter(isStarted);
    const { address, isPractice, subject } = director.scene;
    const isOnTable = ({ id, start }: SavedGame): boolean =>
      id === address.saved && start === subject.start && !isPractice;
    const games = underWay.filter((saved) => !isOnTable(saved));
    draw(games, innerHeight < SHORT_SCREEN ? 1 : LISTED_AT_FIRST);
  };

  whenOpened("menu", look);
  // Also ahead of need, so that the menu does not grow under the finger.
  director.follow(({ moves }) => moves.length || look());
}
