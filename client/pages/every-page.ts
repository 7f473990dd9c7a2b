/** What every page does. */

import { startContact } from "../features/contact/form.ts";
import { startOffline } from "../features/offline/register.ts";
import { followOtherTabs } from "../store/settings.ts";
import { startDialogs } from "../ui/dialogs.ts";

/** `currentGame` gives the link that a message may attach. */
export function startPage(currentGame?: () => string): void {
  startDialogs();
  startContact(currentGame);
  followOtherTabs();
  startOffline();
}
