import { cardMoved } from "../engine/notation.ts";
import { isPile, targetSlot } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { extentOf } from "./hitting.ts";
import { GLIDE, timeScale } from "./motion.ts";
import type { TableView } from "./view.ts";

/** Shows a move on the table without making it. With no move, takes the marks away. */
export function pointAt(view: TableView, move?: Move): void {
  const card = move && cardMoved(move);
  const { position, layout } = view;
  view.suggest(move);
  const lifted = !card ? [] : isPile(position.slotOf(card)) ? position.runFrom(card) : [card];
  view.mark("hinted", lifted);
  view.mark("hint-target", [], move ? [targetSlot(move)] : []);
  if (!card || !timeScale()) return;
  const [from, to] = [extentOf(layout, position.slotOf(card)), extentOf(layout, targetSlot(move))];
  // The card leans towards where it should go.
  const [across, down] = [to.x - from.x, to.y + to.height - from.y - from.height];
  const share = Math.min(0.5, (layout.card.width * 0.45) / Math.hypot(across, down));
  const translate = ["0 0", `${across * share}px ${down * share}px`, "0 0"];
  for (const one of lifted) {
    view.card(one).element.animate({ translate, easing: GLIDE }, 520 * timeScale());
  }
}
