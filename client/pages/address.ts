/** Keeps the address bar, and what a reload reopens, true to the scene. */
import type { Controls } from "../director/director.ts";
import { followDailyPage } from "../features/daily/daily-page.ts";
import { all } from "../lib/dom.ts";

/** The game that this tab had on the table, if the page was reloaded or gone back to. */
export function gameOfThisTab(): string | undefined {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate" ? undefined : history.state?.saved;
}

export function keepAddress(controls: Controls): void {
  const keep = (): void => {
    const { scene } = controls;
    const [address, { saved }] = [followDailyPage(scene), scene.address];
    if (address === location.pathname + location.search && saved === history.state?.saved) return;
    history.replaceState({ saved }, "", address + location.hash);
  };
  controls.changed.on(keep);
  // A link to the rules makes another entry in the tab's history.
  addEventListener("popstate", keep);

  for (const link of all<HTMLAnchorElement>("[data-language]")) {
    link.addEventListener("click", () => {
      const { query, saved } = controls.scene.address;
      const search = new URLSearchParams(query);
      if (saved) search.set("saved", saved);
      link.search = String(search);
    });
  }
}
