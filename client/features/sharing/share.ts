/** Shares by the phone's own sheet, or else by the clipboard, or else by hand. */
import { byId } from "../../lib/dom.ts";
import { openDialog } from "../../ui/dialogs.ts";

/** The player closed the sheet, or tapped again while it was opening. */
const NO_FAILURES = ["AbortError", "InvalidStateError"];

/** A computer may have a sheet too, but there people expect to paste. */
export const hasSheet = (): boolean =>
  typeof navigator.share === "function" && matchMedia("(pointer: coarse)").matches;

/** Calls `copied` only if it went to the clipboard: a sheet speaks for itself. */
export async function share(
  what: { url: string } | { text: string },
  copied: () => void,
): Promise<void> {
  if (hasSheet()) {
    try {
      return await navigator.share(what);
    } catch (error) {
      if (NO_FAILURES.includes((error as Error).name)) return;
    }
  }
  const text = "url" in what ? what.url : what.text;
  try {
    await navigator.clipboard.writeText(text);
    copied();
  } catch {
    const field = byId<HTMLTextAreaElement>("copy-text");
    field.value = text;
    openDialog("copy");
    field.select();
  }
}
