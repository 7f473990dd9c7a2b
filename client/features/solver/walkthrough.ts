/** A win or advice, one step at a time, for someone who follows it with real cards. */
import { render } from "lit-html";
import type { Line } from "../../engine/line.ts";
import { Position } from "../../engine/position.ts";
import { byId, element } from "../../lib/dom.ts";
import { settings } from "../../store/settings.ts";
import { setSpeed } from "../../table/motion.ts";
import { pointAt } from "../../table/pointing.ts";
import { TableView } from "../../table/view.ts";
import { closeWithBack, noteLayers } from "../../ui/back-button.ts";
import { isDialogOpen } from "../../ui/dialogs.ts";
import { adviceGuide } from "./advice-guide.ts";
import type { Guide } from "./guide.ts";
import { solutionGuide } from "./solution-guide.ts";
import * as sheet from "./worksheet.ts";

/** An unknown card shows its back, even in the waste. */
function onTable({ position }: Line, { unknown = new Set() }: Guide): Position {
  const copy = new Position(position.game, position.bytes);
  for (const card of unknown) copy.faceDown.add(card);
  return copy;
}

/** Hands that hold cards do not touch the screen, so it must not go dark. */
function stayAwake(): void {
  if (sheet.isFollowing) navigator.wakeLock?.request().catch(() => undefined);
}

function lay(position: Position): TableView {
  const table = element("div", { class: "table laid figures-due", "data-fill": sheet.game.fill });
  byId("walk-stage").replaceChildren(table);
  const view = new TableView(table, position, settings);
  for (const slot of view.slots.values()) slot.tabIndex = -1;
  setSpeed(settings.speed);
  stayAwake();
  noteLayers();
  return view;
}

function currentGuide(): Guide | undefined {
  const { solution, real, isFollowing } = sheet;
  if (!isFollowing) return undefined;
  return solution ? solutionGuide(solution) : real && adviceGuide(real);
}

export function startWalkthrough(): void {
  let shown: { guide: Guide; view: TableView } | undefined;

  const draw = (): void => {
    const [{ isFollowing, game }, before, guide] = [sheet, shown, currentGuide()];
    for (const id of ["walk-stage", "walk-panel"]) byId(id).hidden = !isFollowing;
    for (const id of ["solver-draft", "solver-panel", "solver-tools"])
      byId(id).hidden = isFollowing;
    byId<HTMLSelectElement>("solver-game").disabled = isFollowing;
    shown = undefined;
    if (!guide) {
      const id = sheet.real ? "solver-advise" : sheet.solution ? "solver-watch" : "solver-next";
      if (before) byId(id).focus({ preventScroll: true });
      return;
    }
    const { line } = guide;
    const position = onTable(line, guide);
    const view = before?.view.position.game === game ? before.view : lay(position);
    if (before && before.guide.line.start !== line.start) {
      // Naming a card shuffles the stand-ins, which must not be seen to fly.
      view.show(onTable(line.seek(Math.min(line.cursor, before.guide.line.cursor)), guide));
      view.settle();
    }
    shown = { guide, view };
    view.show(position);
    pointAt(view, guide.move);
    // A card's key is disabled as soon as it is used.
    const losesFocus = !before || document.activeElement?.closest(".deck");
    render(guide.panel, byId("walk-panel"));
    if (losesFocus) byId("walk-forward").focus({ preventScroll: true });
  };

  addEventListener("keydown", ({ key, target }) => {
    if ((target as Element).id === "walk-step" || isDialogOpen()) return;
    if (key === "ArrowLeft") shown?.guide.back();
    else if (key === "ArrowRight") shown?.guide.forward();
  });
  document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
  closeWithBack({ count: () => Number(sheet.isFollowing), closeTop: sheet.stopFollowing });
  sheet.changed.on(draw);
  draw();
}
