/** Keeps the address bar, what a reload reopens, and what Back closes, true to the scene. */
import { all } from "../lib/dom.ts";
import { closeWithBack, noteLayers } from "../ui/back-button.ts";
import { director } from "./director.ts";
import type { Kept, Scene } from "./mode.ts";

/** What this tab had on the table, if the page was reloaded or gone back to. */
export function keptInThisTab(): Kept {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (visit?.type !== "navigate" && history.state?.kept) || {};
}

const onThisPage = ({ address }: Scene): string => location.pathname + address.query;

/** `pathOf` gives the path and the query for a scene. */
export function keepAddress(pathOf = onThisPage): void {
  const keep = (): void => {
    const { query: _, ...kept } = director.scene.address;
    const path = pathOf(director.scene);
    const isSame = JSON.stringify(kept) === JSON.stringify(history.state?.kept);
    if (isSame && path === location.pathname + location.search) return;
    history.replaceState({ ...history.state, kept }, "", path + location.hash);
  };
  closeWithBack({ count: () => director.depth, closeTop: () => director.run("close") });
  director.changed.on(() => {
    noteLayers();
    keep();
  });
  addEventListener("popstate", keep);

  for (const link of all<HTMLAnchorElement>("[data-language]")) {
    link.addEventListener("click", () => {
      const { query, saved } = director.scene.address;
      const search = new URLSearchParams(query);
      if (saved) search.set("saved", saved);
      link.search = String(search);
    });
  }
}
