import { cardMoved } from "../engine/notation.ts";
import { targetSlot } from "../engine/position.ts";
import type { Move } from "../engine/types.ts";
import { extentOf } from "../table/hitting.ts";
import { GLIDE, timeScale } from "../table/motion.ts";
import type { Room } from "./room.ts";

/** Shows a move on the table without making it. With no move, takes the marks away. */
export function pointAt({ view, hand, notice }: Room, move?: Move): void {
  const card = move && cardMoved(move);
  const { position, layout } = view;
  hand.suggested = move;
  view.mark("hinted", card ? position.runFrom(card) : []);
  view.mark("hint-target", [], move ? [targetSlot(move)] : []);
  if (!card) {
    notice.raise(false);
    return;
  }
  const [from, to] = [extentOf(layout, position.slotOf(card)), extentOf(layout, targetSlot(move))];
  const foot = Math.max(from.y + from.height, to.y + to.height) - layout.card.height / 4;
  const { height } = notice;
  notice.raise(foot > layout.table.height - height && Math.min(from.y, to.y) > height);
  if (!timeScale()) return;
  // The card leans towards where it should go.
  const [across, down] = [to.x - from.x, to.y + to.height - from.y - from.height];
  const share = Math.min(0.5, (layout.card.width * 0.45) / Math.hypot(across, down));
  const translate = ["0 0", `${across * share}px ${down * share}px`, "0 0"];
  for (const lifted of position.runFrom(card)) {
    view.card(lifted).element.animate({ translate, easing: GLIDE }, 520 * timeScale());
  }
}
