/** The table and the deck on which a board is tapped in. */
import { randomDeal } from "../../engine/deals.ts";
import { engine } from "../../engine/loaded.ts";
import type { Card } from "../../engine/types.ts";
import { all, byId, onClick, setAttribute } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { isDialogOpen } from "../../ui/dialogs.ts";
import {
  type Draft,
  dealOn,
  draftOf,
  EMPTY,
  freshDeal,
  hasUnknown,
  isEmpty,
  place,
  placesOf,
  placeUnknown,
  pointTo,
  remove,
  shift,
  slotsOf,
  turn,
} from "./draft.ts";
import { drawDraft } from "./draft-view.ts";
import { instruction, remark, whatMoved } from "./remarks.ts";
import * as sheet from "./worksheet.ts";

export function startEditor(): void {
  const gameChoice = byId<HTMLSelectElement>("solver-game");
  const keys = all("[data-pick]");

  /** By button. One that would change nothing is dimmed. */
  const edits: Record<string, (draft: Draft) => Draft> = {
    "solver-remove": remove,
    "solver-earlier": (draft) => shift(draft, -1),
    "solver-later": (draft) => shift(draft, 1),
    "solver-turn": (draft) => turn(draft, sheet.game),
    "solver-clear": (draft) => (isEmpty(draft) ? draft : EMPTY),
    "solver-unknown": placeUnknown,
    "solver-deal": () => freshDeal(sheet.game),
  };

  const apply = (change: (draft: Draft) => Draft): void => {
    const { draft } = sheet;
    const changed = change(draft);
    if (changed !== draft) sheet.edit(changed);
  };

  const pick = (card: Card): void => {
    const { draft, game } = sheet;
    const placed = place(draft, card);
    if (placed !== draft) sheet.edit(dealOn(placed, game));
    const moved = whatMoved(draft, placed, game);
    if (!draft.cursor) remark(t("solver.place-first"));
    else if (moved) remark(moved);
  };

  let drawn = "";
  const draw = (): void => {
    const { draft, game } = sheet;
    setAttribute(byId("solver-undo"), "aria-disabled", !sheet.canStep(-1));
    setAttribute(byId("solver-redo"), "aria-disabled", !sheet.canStep(1));
    // A win that arrives must neither wipe the remark nor scroll the table.
    const edition = JSON.stringify([game.name, draft]);
    if (edition === drawn) return;
    drawn = edition;
    const placed = placesOf(draft, game);
    gameChoice.value = game.name;
    drawDraft(draft, game);
    for (const key of keys) setAttribute(key, "aria-pressed", placed.has(key.dataset.pick as Card));
    for (const [id, change] of Object.entries(edits)) {
      setAttribute(byId(id), "aria-disabled", change(draft) === draft);
    }
    // One or the other, since a phone has no room for both.
    byId("solver-unknown").hidden = !hasUnknown(draft);
    byId("solver-turn").hidden = !game.draw || hasUnknown(draft);
    const offersDeal = game.draw > 0 && isEmpty(draft);
    byId("solver-deal").hidden = !offersDeal;
    byId("solver-clear").hidden = offersDeal;
    remark(instruction(draft, game));
  };

  for (const key of keys) key.addEventListener("click", () => pick(key.dataset.pick as Card));
  for (const [id, change] of Object.entries(edits)) onClick(id, () => apply(change));
  byId("solver-draft").addEventListener("click", ({ target }) => {
    const [slot, card] = ["[data-draft]", "[data-at]"].map((part) =>
      (target as Element).closest<HTMLElement>(part),
    );
    const at = card ? Number(card.dataset.at) : undefined;
    if (slot) sheet.point(pointTo(sheet.draft, slot.dataset.draft as string, at));
  });
  onClick("solver-next", () => {
    const slots = slotsOf(sheet.game);
    const next = slots[(slots.indexOf(sheet.draft.cursor?.slot ?? "") + 1) % slots.length];
    sheet.point(pointTo(sheet.draft, next as string));
  });
  onClick("solver-example", () =>
    sheet.edit(draftOf(engine.begin(sheet.game, randomDeal()).board)),
  );
  onClick("solver-undo", () => sheet.step(-1));
  onClick("solver-redo", () => sheet.step(1));
  gameChoice.addEventListener("change", () => sheet.chooseGame(gameChoice.value));
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (isDialogOpen() || sheet.isFollowing) return;
    if (key === "backspace" || key === "delete") apply(remove);
    else if (!(event.ctrlKey || event.metaKey)) return;
    else if (key === "z" || key === "y") sheet.step(key === "y" || event.shiftKey ? 1 : -1);
  });
  sheet.changed.on(draw);
  draw();
}
