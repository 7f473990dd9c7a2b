/** Whether the player is looking at the table. Clocks and playback run only then. */
import { Signal } from "../lib/signal.ts";
import { dialogChanged, isDialogOpen } from "./dialogs.ts";

export const attentionChanged = new Signal();
let isReading = false;
let isElsewhere = false;

/** Further down the page, the player is reading the rules. */
export const isAtTable = (): boolean =>
  !document.hidden && !isDialogOpen() && !isReading && !isElsewhere;

/** Whether the player is taken to be at another device. */
export function setElsewhere(is: boolean): void {
  if (isElsewhere === is) return;
  isElsewhere = is;
  attentionChanged.send();
}

export function followAttention(): void {
  const followScroll = (): void => {
    if (isReading === scrollY > innerHeight / 2) return;
    isReading = !isReading;
    attentionChanged.send();
  };
  followScroll();
  addEventListener("scroll", followScroll);
  document.addEventListener("visibilitychange", () => attentionChanged.send());
  dialogChanged.on(() => attentionChanged.send());
}
