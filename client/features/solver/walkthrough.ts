/** The win, one move at a time, for someone who follows it with real cards. */
import { moveText, slotName } from "../../a11y/speech.ts";
import { explainFirst } from "../../coach/reasons.ts";
import type { Engine } from "../../engine/engine.ts";
import { Line } from "../../engine/line.ts";
import { cardMoved } from "../../engine/notation.ts";
import { isPile, type Position, targetSlot } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { byId, element, onClick, setAttribute } from "../../lib/dom.ts";
import { capital, t } from "../../site/text.ts";
import { settings } from "../../store/settings.ts";
import { setSpeed } from "../../table/motion.ts";
import { pointAt } from "../../table/pointing.ts";
import { TableView } from "../../table/view.ts";
import { withChips } from "../../ui/chips.ts";
import { isDialogOpen } from "../../ui/dialogs.ts";
import { reasonText } from "../hints/wording.ts";
import type { Worksheet } from "./worksheet.ts";

function route(position: Position, move: Move): string {
  const card = cardMoved(move);
  if (!card) return "";
  const [from, to] = [position.slotOf(card), targetSlot(move)];
  const words = isPile(to) ? `${slotName(from)} → ${slotName(to)}` : slotName(from);
  return capital(words);
}

export function startWalkthrough(sheet: Worksheet, engine: Engine): void {
  const slider = byId<HTMLInputElement>("walk-step");
  let shown: { line: Line; view: TableView } | undefined;

  const goTo = (step: number): void => {
    const { solution } = sheet;
    if (solution && step >= 0 && step <= solution.moves.length) {
      sheet.keepSolution({ ...solution, step }, true);
    }
  };
  const stepBy = (by: number): void => goTo((sheet.solution?.step ?? 0) + by);

  /** Hands that hold cards do not touch the screen, so it must not go dark. */
  const stayAwake = (): void => {
    if (sheet.isFollowing) navigator.wakeLock?.request().catch(() => undefined);
  };

  const lay = (line: Line): TableView => {
    const classes = "table laid figures-due";
    const table = element("div", { class: classes, "data-fill": sheet.game.fill });
    byId("walk-stage").replaceChildren(table);
    const view = new TableView(table, line.position, settings);
    for (const slot of view.slots.values()) slot.tabIndex = -1;
    setSpeed(settings.speed);
    stayAwake();
    return view;
  };

  const draw = (): void => {
    const { solution, isFollowing, game } = sheet;
    const wasFollowing = Boolean(shown);
    for (const id of ["walk-stage", "walk-panel"]) byId(id).hidden = !isFollowing;
    for (const id of ["solver-draft", "solver-panel", "solver-tools"])
      byId(id).hidden = isFollowing;
    byId<HTMLSelectElement>("solver-game").disabled = isFollowing;
    if (!solution || !isFollowing) {
      shown = undefined;
      if (wasFollowing) byId("solver-watch").focus({ preventScroll: true });
      return;
    }
    const { board, moves, step = 0 } = solution;
    const isSame = shown?.line.start === board && shown.line.opening.game === game;
    const line = (isSame && shown ? shown.line : Line.of(engine, game, board, moves)).seek(step);
    shown = { line, view: isSame && shown ? shown.view : lay(line) };
    const { position, nextMove } = line;
    shown.view.show(position);
    pointAt(shown.view, nextMove);
    const place = t("review.place", {
      step: Math.min(step + 1, moves.length),
      count: moves.length,
    });
    const heading = nextMove ? capital(moveText(position, nextMove)) : t("solver.followed");
    byId("walk-move").replaceChildren(...withChips(heading));
    byId("walk-route").textContent = nextMove
      ? [place, route(position, nextMove)].filter(Boolean).join(" · ")
      : "";
    const reason = nextMove && reasonText(explainFirst(engine, position, line.moves.slice(step)));
    byId("walk-reason").replaceChildren(...withChips(reason ?? ""));
    Object.assign(slider, { max: moves.length, value: step });
    slider.setAttribute("aria-valuetext", place);
    setAttribute(byId("walk-back"), "aria-disabled", !step);
    setAttribute(byId("walk-forward"), "aria-disabled", !nextMove);
    if (!wasFollowing) byId("walk-forward").focus({ preventScroll: true });
  };

  onClick("walk-back", () => stepBy(-1));
  onClick("walk-forward", () => stepBy(1));
  onClick("walk-close", () => sheet.keepSolution(sheet.solution));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && sheet.isFollowing && target !== slider && !isDialogOpen()) stepBy(by);
  });
  document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
  sheet.changed.on(draw);
  draw();
}
