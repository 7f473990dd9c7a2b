/** What every page does. */

import { startContact } from "../features/contact/form.ts";
import { startOffline } from "../features/offline/register.ts";
import { all } from "../lib/dom.ts";
import { ignoreRepeatedTaps } from "../lib/repeated-taps.ts";
import { changeSettings, followOtherTabs } from "../store/settings.ts";
import { startDialogs } from "../ui/dialogs.ts";

/** `currentGame` gives the link that a message may attach. */
export function startPage(currentGame?: () => string): void {
  ignoreRepeatedTaps();
  startDialogs();
  startContact(currentGame);
  followOtherTabs();
  startOffline();
  for (const link of all("[data-language]")) {
    link.addEventListener("click", () => changeSettings({ language: link.lang }));
  }
}
