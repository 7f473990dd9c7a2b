import { config } from "../../site/config.ts";

/** Long enough that fetching the offline copy does not compete with the first table. */
const DELAY_MS = 1500;

export function startOffline(): void {
  const register = async (): Promise<void> => {
    try {
      // There is no service worker on plain http.
      await navigator.serviceWorker?.register(`${config.root}service-worker.js`);
    } catch {
      // Refused, as when storage is blocked: the game needs the network, and plays.
    }
  };
  addEventListener("load", () => setTimeout(register, DELAY_MS));
}
