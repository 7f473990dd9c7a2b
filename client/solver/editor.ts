/** The table and the deck on which a board is tapped in. */
import { randomDeal } from "../engine/deals.ts";
import type { Engine } from "../engine/engine.ts";
import { isPile } from "../engine/position.ts";
import type { Card } from "../engine/types.ts";
import { all, byId, onClick, setAttribute } from "../lib/dom.ts";
import { isDialogOpen } from "../page/dialogs.ts";
import { capital, t, theCard } from "../page/text.ts";
import {
  type Draft,
  draftOf,
  EMPTY,
  HOME,
  place,
  placesOf,
  pointTo,
  remove,
  shift,
  slotsOf,
  turn,
} from "./draft.ts";
import { drawDraft, placeName } from "./draft-view.ts";
import type { Worksheet } from "./worksheet.ts";

/** Says something about the last edit, until the next. */
export function remark(text: string): void {
  byId("solver-help").textContent = text;
}

function instruction({ cursor }: Draft): string {
  if (!cursor) return t("solver.choose-place");
  const { slot } = cursor;
  return isPile(slot)
    ? t("solver.fill-pile", { number: slot })
    : t(`solver.fill-${slot === HOME ? "foundations" : slot}`);
}

export function startEditor(sheet: Worksheet, engine: Engine): void {
  const gameChoice = byId<HTMLSelectElement>("solver-game");
  const keys = all("[data-pick]");

  /** By button. One that would change nothing is dimmed. */
  const edits: Record<string, (draft: Draft) => Draft> = {
    "solver-remove": remove,
    "solver-earlier": (draft) => shift(draft, -1),
    "solver-later": (draft) => shift(draft, 1),
    "solver-turn": (draft) => turn(draft, sheet.game),
    "solver-clear": (draft) => (Object.values(draft.slots).flat().length ? EMPTY : draft),
  };

  const apply = (change: (draft: Draft) => Draft): void => {
    const { draft } = sheet;
    const changed = change(draft);
    if (changed !== draft) sheet.edit(changed);
  };

  const pick = (card: Card): void => {
    const { draft, game } = sheet;
    const from = placesOf(draft, game).get(card);
    apply(() => place(draft, card));
    if (!draft.cursor) remark(t("solver.place-first"));
    else if (from && from !== draft.cursor.slot) {
      remark(capital(t("solver.moved", { card: theCard(card), place: placeName(from) })));
    }
  };

  const draw = (): void => {
    const { draft, game } = sheet;
    const placed = placesOf(draft, game);
    gameChoice.value = game.name;
    drawDraft(draft, game);
    for (const key of keys) setAttribute(key, "aria-pressed", placed.has(key.dataset.pick as Card));
    for (const [id, change] of Object.entries(edits)) {
      setAttribute(byId(id), "aria-disabled", change(draft) === draft);
    }
    byId("solver-turn").hidden = !game.draw;
    setAttribute(byId("solver-undo"), "aria-disabled", !sheet.canStep(-1));
    setAttribute(byId("solver-redo"), "aria-disabled", !sheet.canStep(1));
    remark(placed.size < keys.length ? instruction(draft) : "");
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
  gameChoice.addEventListener("change", () => sheet.edit(sheet.draft, gameChoice.value));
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
