/** Shows each change of the game on the table, with its motion and its sound. */
import { cardMoved, FOUNDATION, rankOf, targetOf } from "../engine/notation.ts";
import type { Move } from "../engine/types.ts";
import type { Change, Play } from "../game/play.ts";
import { celebrate, endCelebration } from "./celebration.ts";
import { animateDeal } from "./dealing.ts";
import { timeScale } from "./motion.ts";
import { sounds } from "./sound.ts";
import type { TableView } from "./view.ts";

const AUTO_PLAY_INTERVAL_MS = 130;
const FINISH_INTERVAL_MS = 55;
const LAST_FLIGHT_MS = 380;

export function markLastMove(view: TableView, move: Move | undefined): void {
  const card = move && (cardMoved(move) || view.position.topOf("waste"));
  view.mark("last", card ? [card] : []);
}

/** Returns a function that shows the game again after something else has used the table. */
export function stageChanges(play: Play, view: TableView): () => void {
  let celebration: number | undefined;
  let isDealing = false;

  const show = ({ cause, moves }: Change): void => {
    const { position, session } = play;
    clearTimeout(celebration);
    endCelebration(view);
    if (isDealing) view.settle();
    const flying = moves.map(cardMoved).filter(Boolean);
    const pace = cause === "finish" ? FINISH_INTERVAL_MS : AUTO_PLAY_INTERVAL_MS;
    const interval = flying.length > 1 ? pace : 0;
    view.show(position, flying, interval);
    markLastMove(view, position.isWon ? undefined : session.lastMove);

    isDealing = cause === "deal";
    if (isDealing) {
      animateDeal(view);
      sounds.deal();
    }
    if (cause === "open") view.settle();
    moves.filter(cardMoved).forEach((move, turn) => {
      const isHome = cause !== "undo" && targetOf(move) === FOUNDATION;
      if (isHome && (!turn || timeScale()))
        sounds.home(rankOf(move), turn * interval * timeScale());
    });
    if (moves.length) sounds.card();

    if (position.isWon && session.facts.win) {
      const isNews = moves.length > 0;
      const wait = isNews ? (flying.length * interval + LAST_FLIGHT_MS) * timeScale() : 0;
      celebration = setTimeout(() => {
        if (view.position !== position) return;
        celebrate(view, { animated: isNews });
        if (isNews) sounds.win();
      }, wait);
    }
  };

  play.changed.on(show);
  const endDeal = (): void => {
    if (isDealing) view.settle();
    isDealing = false;
  };
  view.element.addEventListener("pointerdown", endDeal, true);
  view.drawn.on((what) => {
    const isWreath = view.element.classList.contains("won");
    if (what === "size" && isWreath) celebrate(view, { animated: false });
  });
  return () => show({ cause: "rewind", moves: [] });
}
