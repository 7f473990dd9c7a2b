import { cardMoved } from "../engine/notation.ts";
import { isPile, targetSlot } from "../engine/position.ts";
import type { Move, Slot } from "../engine/types.ts";
import { extentOf } from "./hitting.ts";
import { GLIDE, timeScale } from "./motion.ts";
import type { TableView } from "./view.ts";

/** Whether something this tall, at the table's foot, would hide a top card or the move shown. */
export function hidesCards({ layout, position, suggested }: TableView, height: number): boolean {
  const shown = suggested ? [position.slotOf(cardMoved(suggested)), targetSlot(suggested)] : [];
  const topOf = (slot: Slot): number => {
    const extent = extentOf(layout, slot);
    return extent.y + extent.height - layout.card.height;
  };
  const isCovered = (slot: Slot, share: number): boolean =>
    topOf(slot) + layout.card.height * share > layout.area.height - height;
  if (shown.some((slot) => topOf(slot) < height)) return shown.some((slot) => isCovered(slot, 0.4));
  const piles = [...layout.slots.keys()].filter((slot) => isPile(slot) && position.topOf(slot));
  return shown.some((slot) => isCovered(slot, 0.9)) || piles.some((slot) => isCovered(slot, 0.5));
}

/** Shows a move on the table without making it. With no move, takes the marks away. */
export function pointAt(view: TableView, move?: Move): void {
  const card = move && cardMoved(move);
  const { position, layout } = view;
  view.suggested = move;
  view.mark("hinted", card ? position.runFrom(card) : []);
  view.mark("hint-target", [], move ? [targetSlot(move)] : []);
  if (!card || !timeScale()) return;
  const [from, to] = [extentOf(layout, position.slotOf(card)), extentOf(layout, targetSlot(move))];
  // The card leans towards where it should go.
  const [across, down] = [to.x - from.x, to.y + to.height - from.y - from.height];
  const share = Math.min(0.5, (layout.card.width * 0.45) / Math.hypot(across, down));
  const translate = ["0 0", `${across * share}px ${down * share}px`, "0 0"];
  for (const lifted of position.runFrom(card)) {
    view.card(lifted).element.animate({ translate, easing: GLIDE }, 520 * timeScale());
  }
}
