/** The head of the menu: the games that were set aside, of every kind. */
import type { Controls } from "../../director/director.ts";
import { byId, element, onClick, symbol } from "../../lib/dom.ts";
import { dateText, t } from "../../site/text.ts";
import { gamesUnderWay } from "../../store/games.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { closeDialogs, whenOpened } from "../../ui/dialogs.ts";
import { facts } from "../../ui/facts.ts";
import { addressOfSaved } from "./links.ts";
import { dealName } from "./wording.ts";

const LISTED_AT_FIRST = 3;
const SHORT_SCREEN = 480;

export function startSetAside(controls: Controls, pageGame: string): void {
  let games: SavedGame[] = [];

  const row = (saved: SavedGame): HTMLElement => {
    const when = dateText(saved.updatedAt, { day: "numeric", month: "short" });
    const details = [
      dealName(saved),
      t("common.moves", { count: saved.cursor }),
      ...(saved.daily ? [] : [when]),
    ];
    const words = element("span", {}, t(`game.${saved.game}`), facts(details));
    const link = element("a", { href: addressOfSaved(saved) }, symbol("icon-play", "icon"), words);
    link.addEventListener("click", (event) => {
      if (saved.game !== pageGame || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      closeDialogs();
      controls.run("resume", saved.id);
    });
    return element("li", {}, link);
  };

  const list = (count: number): void => {
    byId("set-aside").hidden = !games.length;
    byId("set-aside-games").replaceChildren(...games.slice(0, count).map(row));
    byId("set-aside-more").hidden = games.length <= count;
  };

  const look = async (): Promise<void> => {
    const underWay = await gamesUnderWay();
    const { address, isPractice, subject } = controls.scene;
    const isOnTable = ({ id, start }: SavedGame): boolean =>
      id === address.saved && start === subject.start && !isPractice;
    games = underWay.filter((saved) => !isOnTable(saved));
    list(innerHeight < SHORT_SCREEN ? 1 : LISTED_AT_FIRST);
  };

  whenOpened("menu", look);
  // Also ahead of need, so that the menu does not grow under the finger.
  controls.changed.on(({ moves }) => moves.length || look());
  onClick("set-aside-more", () => list(Infinity));
}
