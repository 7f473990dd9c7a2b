/** What every page does. */

import { startContact } from "../dialogs/contact.ts";
import { startDialogs } from "../page/dialogs.ts";
import { followOtherTabs } from "../store/settings.ts";
import { startOffline } from "./offline.ts";

/** `currentGame` gives the link that a message may attach. */
export function startPage(currentGame?: () => string): void {
  startDialogs();
  startContact(currentGame);
  followOtherTabs();
  startOffline();
}
