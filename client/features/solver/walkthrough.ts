/** The win, one move at a time, for someone who follows it with real cards. */

import { html, render, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { moveText, slotName } from "../../a11y/speech.ts";
import { explainFirst } from "../../coach/reasons.ts";
import { Playback } from "../../director/playback.ts";
import { Line } from "../../engine/line.ts";
import { cardMoved } from "../../engine/notation.ts";
import { isPile, type Position, targetSlot } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { byId, element } from "../../lib/dom.ts";
import { capital, t } from "../../site/text.ts";
import { settings } from "../../store/settings.ts";
import { setSpeed } from "../../table/motion.ts";
import { pointAt } from "../../table/pointing.ts";
import { TableView } from "../../table/view.ts";
import { closeWithBack, noteLayers } from "../../ui/back-button.ts";
import { icon, withChips } from "../../ui/chips.ts";
import { isDialogOpen } from "../../ui/dialogs.ts";
import { reasonText } from "../hints/wording.ts";
import * as sheet from "./worksheet.ts";

function route(position: Position, move: Move): string {
  const card = cardMoved(move);
  if (!card) return "";
  const [from, to] = [position.slotOf(card), targetSlot(move)];
  const words = isPile(to) ? `${slotName(from)} → ${slotName(to)}` : slotName(from);
  return capital(words);
}

function panelView(playback: Playback, close: () => void): TemplateResult {
  const { line, step, rest, moves } = playback;
  const [{ position }, [move], count] = [line, rest, moves.length];
  const place = t("review.place", { step: Math.min(step + 1, count), count });
  const heading = move ? capital(moveText(position, move)) : t("solver.followed");
  const reason = move ? reasonText(explainFirst(position, rest)) : "";
  return html`<div class="walk-head">
      <p role="status"><strong id="walk-move">${withChips(heading)}</strong>
        <span id="walk-route">${move && [place, route(position, move)].filter(Boolean).join(" · ")}</span>
        <span id="walk-reason">${withChips(reason)}</span></p>
      <button type="button" class="icon-button" id="walk-close" @click=${close}
        aria-label=${t("solver.back-to-board")}>${icon("close")}</button>
    </div>
    <input id="walk-step" type="range" min="0" max=${count} .value=${live(String(step))}
      aria-label=${t("review.timeline")} aria-valuetext=${place}
      @input=${({ target }: Event) => playback.seek((target as HTMLInputElement).valueAsNumber)}>
    <div class="buttons">
      <button type="button" class="button" id="walk-back" aria-disabled=${!step}
        @click=${() => playback.seek(step - 1)}>${icon("back")}${t("solver.previous")}</button>
      <button type="button" class="button primary" id="walk-forward" aria-disabled=${!move}
        @click=${() => playback.seek(step + 1)}>${t("solver.following")}${icon("forward")}</button>
    </div>`;
}

export function startWalkthrough(): void {
  let shown: { playback: Playback; view: TableView } | undefined;
  const close = (): void => sheet.keepSolution(sheet.solution);

  /** Hands that hold cards do not touch the screen, so it must not go dark. */
  const stayAwake = (): void => {
    if (sheet.isFollowing) navigator.wakeLock?.request().catch(() => undefined);
  };

  const lay = (position: Position): TableView => {
    const table = element("div", { class: "table laid figures-due", "data-fill": sheet.game.fill });
    byId("walk-stage").replaceChildren(table);
    const view = new TableView(table, position, settings);
    for (const slot of view.slots.values()) slot.tabIndex = -1;
    setSpeed(settings.speed);
    stayAwake();
    noteLayers();
    return view;
  };

  const draw = (): void => {
    const [{ solution, isFollowing, game }, before] = [sheet, shown];
    for (const id of ["walk-stage", "walk-panel"]) byId(id).hidden = !isFollowing;
    for (const id of ["solver-draft", "solver-panel", "solver-tools"])
      byId(id).hidden = isFollowing;
    byId<HTMLSelectElement>("solver-game").disabled = isFollowing;
    shown = undefined;
    if (!solution || !isFollowing) {
      if (before) byId("solver-watch").focus({ preventScroll: true });
      return;
    }
    // The worksheet holds the step, since a reload and another tab must find it there.
    const keepStep = (): void => sheet.keepSolution({ ...solution, step: playback.step }, true);
    const opening = Line.of(game, solution.board);
    const playback = new Playback(opening, solution.moves, keepStep, solution.step);
    const { position } = playback.line;
    shown = { playback, view: before?.view.position.game === game ? before.view : lay(position) };
    shown.view.show(position);
    pointAt(shown.view, playback.rest[0]);
    render(panelView(playback, close), byId("walk-panel"));
    if (!before) byId("walk-forward").focus({ preventScroll: true });
  };

  addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const isElsewhere = (target as Element).id === "walk-step" || isDialogOpen();
    if (by && !isElsewhere) shown?.playback.seek(shown.playback.step + by);
  });
  document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
  closeWithBack({ count: () => Number(sheet.isFollowing), closeTop: close });
  sheet.changed.on(draw);
  draw();
}
