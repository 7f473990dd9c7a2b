/** What every page does. */
import { startOffline } from "../offline/registration.ts";
import { startContact } from "../panels/contact.ts";
import { followOtherTabs } from "../store/settings.ts";
import { startDialogs } from "./dialogs.ts";

/** `currentGame` gives the link that a message may attach. */
export function startShell(currentGame?: () => string): void {
  startDialogs();
  startContact(currentGame);
  followOtherTabs();
  startOffline();
}
