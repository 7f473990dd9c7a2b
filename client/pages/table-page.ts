/** What the pages with a table to play on have in common. */
import { startAnnouncer } from "../a11y/announcer.ts";
import { Arrows } from "../a11y/arrows.ts";
import { startCommandBox } from "../a11y/command-box.ts";
import { startShortcuts } from "../a11y/shortcuts.ts";
import { startButtons } from "../director/buttons.ts";
import type { Handlers } from "../director/commands.ts";
import type { Controls } from "../director/director.ts";
import { playerFor } from "../director/player.ts";
import { renderScenes } from "../director/render-scene.ts";
import type { Engine } from "../engine/engine.ts";
import { addressOf } from "../features/play/links.ts";
import { startSettings } from "../features/settings/dialog.ts";
import { afterPaint, byId } from "../lib/dom.ts";
import { t } from "../site/text.ts";
import { settings, settingsChanged } from "../store/settings.ts";
import { Hand } from "../table/hand.ts";
import { setSpeed } from "../table/motion.ts";
import { Pointer } from "../table/pointer.ts";
import { setSound } from "../table/sound.ts";
import type { TableView } from "../table/view.ts";
import { followAttention } from "../ui/attention.ts";
import { lendBareFelt } from "../ui/docks.ts";
import type { Notice } from "../ui/notice.ts";
import { startPage } from "./every-page.ts";

export const TABLE_COMMANDS: Handlers = { type: () => byId("command-text").focus() };

function applySpeedAndSound(): void {
  setSpeed(settings.speed);
  setSound(settings.sound);
}

/** `start` lays the table. If it fails, the player is told. */
export function startTablePage(
  controls: Controls,
  notice: Notice,
  start: () => Promise<void>,
): void {
  // A page that comes back from the browser's cache has missed all that was played meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  startPage(() => {
    if (!document.body.dataset.status) return "";
    const { opening, start, played: moves } = controls.scene.subject;
    return addressOf(opening.game.name, { start, moves });
  });
  // Before there are cards, since the speed restyles the whole page.
  applySpeedAndSound();
  settingsChanged.on(applySpeedAndSound);
  start().catch((error) => {
    notice.stand(t("table.cannot-start"));
    reportError(error);
  });
}

/** Ties the table to the hand, the keys, speech, the buttons and the settings. */
export function startTable(
  controls: Controls,
  notice: Notice,
  engine: Engine,
  view: TableView,
): void {
  view.fit(settings);
  settingsChanged.on(() => view.fit(settings));
  renderScenes(controls, view);
  lendBareFelt(view);
  const hand = new Hand(engine, view, playerFor(controls, notice));
  const arrows = new Arrows(view, hand);
  new Pointer(view, hand, (slot) => arrows.activate(slot));
  startAnnouncer(controls, view, hand);
  startCommandBox(controls, engine, view, hand, arrows, (text) => notice.say(text));
  startShortcuts(controls, hand, arrows);
  followAttention();
  startButtons(controls);
  startSettings();
  view.element.classList.add("laid");
  afterPaint(() => document.body.classList.add("figures-due"));
}
