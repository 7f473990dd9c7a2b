/** What every page does. */

import { Engine } from "../engine/engine.ts";
import { useEngine } from "../engine/loaded.ts";
import { startOffline } from "../features/offline/register.ts";
import { all } from "../lib/dom.ts";
import { ignoreRepeatedTaps } from "../lib/repeated-taps.ts";
import { config } from "../site/config.ts";
import { changeSettings, followOtherTabs } from "../store/settings.ts";
import { startDialogs } from "../ui/dialogs.ts";
import { watchScrolling } from "../ui/scrolling.ts";

export async function loadEngine(): Promise<void> {
  useEngine(await Engine.fetch(config.rules));
}

export function startPage(): void {
  ignoreRepeatedTaps();
  startDialogs();
  watchScrolling();
  followOtherTabs();
  startOffline();
  for (const link of all("[data-language]")) {
    link.addEventListener("click", () => changeSettings({ language: link.lang }));
  }
}
