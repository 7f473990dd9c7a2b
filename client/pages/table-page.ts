/** What the pages with a table to play on have in common. */
import { startAnnouncer } from "../a11y/announcer.ts";
import * as arrows from "../a11y/arrows.ts";
import { startCommandBox } from "../a11y/command-box.ts";
import { startShortcuts } from "../a11y/shortcuts.ts";
import { startButtons } from "../director/buttons.ts";
import { director } from "../director/director.ts";
import * as notice from "../director/notice.ts";
import { player } from "../director/player.ts";
import { renderScenes } from "../director/render-scene.ts";
import type { Position } from "../engine/position.ts";
import { addressOf } from "../features/play/links.ts";
import { startSettings } from "../features/settings/dialog.ts";
import { afterPaint, byId } from "../lib/dom.ts";
import { yieldToBrowser } from "../lib/yield.ts";
import { t } from "../site/text.ts";
import { settings, settingsChanged } from "../store/settings.ts";
import { Hand } from "../table/hand.ts";
import { setSpeed } from "../table/motion.ts";
import { Pointer } from "../table/pointer.ts";
import { setSound } from "../table/sound.ts";
import { TableView } from "../table/view.ts";
import { followAttention } from "../ui/attention.ts";
import { measureFreeSpace } from "../ui/docks.ts";
import { startPage } from "./every-page.ts";

function applySpeedAndSound(): void {
  setSpeed(settings.speed);
  setSound(settings.sound);
}

/** The link that a message to the owner may attach. */
export function linkToTable(): string {
  if (!document.body.dataset.status) return "";
  const { opening, start, played: moves } = director.scene.subject;
  return addressOf(opening.game.name, { start, moves });
}

/** `start` lays the table. If it fails, the player is told. */
export function startTablePage(start: () => Promise<void>): void {
  // A page that comes back from the browser's cache has missed all that was played meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  startPage();
  notice.startNotice();
  // Before there are cards, since another speed restyles the whole page.
  applySpeedAndSound();
  settingsChanged.on(applySpeedAndSound);
  start().catch((error) => {
    notice.pin(t("table.cannot-start"));
    reportError(error);
  });
}

/** Lays the cards, and ties them to the hand, the keys, speech, the buttons and the settings. */
export async function layTable(position: Position): Promise<void> {
  await yieldToBrowser();
  const view = new TableView(byId("table"), position, settings);
  await yieldToBrowser();
  settingsChanged.on(() => view.fit(settings));
  renderScenes(view);
  measureFreeSpace(view);
  const hand = new Hand(view, player);
  arrows.startArrows(hand);
  new Pointer(view, hand, arrows.activate);
  startAnnouncer(hand);
  startCommandBox(hand);
  startShortcuts(hand);
  followAttention();
  startButtons();
  startSettings();
  view.element.classList.add("laid");
  afterPaint(() => document.body.classList.add("figures-due"));
}
