/** Shows each scene: its dock, its buttons, and the table with its motion and its sound. */

import { render } from "lit-html";
import { cardMoved, FOUNDATION, rankOf, targetOf } from "../engine/notation.ts";
import type { Move, Trap } from "../engine/types.ts";
import { byId, setAttribute } from "../lib/dom.ts";
import { celebrate, endCelebration } from "../table/celebration.ts";
import { animateDeal } from "../table/dealing.ts";
import { timeScale } from "../table/motion.ts";
import { pointAt } from "../table/pointing.ts";
import { sounds } from "../table/sound.ts";
import { showerStars } from "../table/stars.ts";
import type { TableView } from "../table/view.ts";
import { setHidden } from "../ui/docks.ts";
import { renderButtons } from "./buttons.ts";
import { director } from "./director.ts";
import type { Change } from "./mode.ts";

const AUTO_PLAY_INTERVAL_MS = 130;
const FINISH_INTERVAL_MS = 55;
const LAST_FLIGHT_MS = 380;

/** The page's table, once it is laid. */
export let view: TableView;

function markLastMove(move: Move | undefined): void {
  const card = move && (cardMoved(move) || view.position.topOf("waste"));
  view.mark("last", card ? [card] : []);
}

function markMistake(move: Move | undefined): void {
  const card = move && cardMoved(move);
  view.mark("mistake", card ? [card] : [], move && !card ? ["stock"] : []);
}

function markTrap(trap: Trap | undefined): void {
  view.mark("trapped", trap ? [trap.card] : []);
  view.mark("blocker", trap ? view.position.runFrom(trap.card).slice(1) : []);
  view.mark("named", trap?.named);
  view.links = trap?.arrows ?? [];
}

let openDock: HTMLElement | undefined;

function renderPanel(): void {
  const { id, view: content } = director.scene.dock ?? {};
  const dock = id ? byId(id) : undefined;
  if (dock && content) render(content, dock.firstElementChild as HTMLElement);
  setAttribute(document.body, "data-mode", director.mode.name);
  renderButtons();
  if (dock === openDock) return;
  view.element.inert = Boolean(dock?.matches(".curtain"));
  if (openDock) setHidden(openDock, true);
  if (dock) setHidden(dock, false);
  dock?.querySelector<HTMLElement>("[data-autofocus]")?.focus({ preventScroll: true });
  openDock = dock;
}

export function renderScenes(table: TableView): void {
  view = table;
  let celebration: number | undefined;
  let isDealing = false;

  const show = ({ cause, moves }: Change): void => {
    const { position, lastMove } = director.shown;
    const { marks, victory } = director.scene;
    const { suggested, mistake, trap, stars } = marks ?? {};
    renderPanel();
    clearTimeout(celebration);
    endCelebration(view);
    if (isDealing) view.settle();
    const flying = moves.map(cardMoved).filter(Boolean);
    const pace = position.isWon ? FINISH_INTERVAL_MS : AUTO_PLAY_INTERVAL_MS;
    const interval = flying.length > 1 && cause !== "undo" ? pace : 0;
    view.show(position, flying, interval);
    markLastMove(position.isWon ? undefined : lastMove);
    markMistake(mistake);
    markTrap(trap);

    // A board was never dealt, and its kings did not slide under.
    isDealing = cause === "deal" && typeof director.shown.start === "number";
    if (isDealing) {
      animateDeal(view);
      sounds.deal();
    } else if (cause === "open" || cause === "deal") view.settle();
    pointAt(view, suggested);
    if (stars) showerStars(view.element, stars, director.signal);
    moves.filter(cardMoved).forEach((move, turn) => {
      const isHome = cause !== "undo" && targetOf(move) === FOUNDATION;
      if (isHome && (!turn || timeScale()))
        sounds.home(rankOf(move), turn * interval * timeScale());
    });
    if (moves.length) sounds.card();

    if (victory) {
      const isNews = moves.length > 0;
      const wait = isNews ? (flying.length * interval + LAST_FLIGHT_MS) * timeScale() : 0;
      celebration = setTimeout(() => {
        if (view.position !== position) return;
        celebrate(view, director.shown.cursor, { animated: isNews });
        if (isNews) sounds.win();
      }, wait);
    }
  };

  director.changed.on(show);
  director.refreshed.on(renderPanel);
  const endDeal = (): void => {
    if (isDealing) view.settle();
    isDealing = false;
  };
  view.element.addEventListener("pointerdown", endDeal, true);
  view.drawn.on((what) => {
    const isWreath = view.element.classList.contains("won");
    if (what === "size" && isWreath) celebrate(view, director.shown.cursor);
  });
}
