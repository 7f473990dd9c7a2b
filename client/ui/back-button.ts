/**
 * The browser's Back closes the dialog or the mode that is on top. Each of these layers gets an
 * entry in the tab's history. One that is closed in another way leaves its entry, which the next
 * layer uses or Back skips: going back by script could call off a link that is being followed.
 */
interface Layers {
  count(): number;
  closeTop(): void;
}

/** The uppermost first. */
const stacks: Layers[] = [];
let depth: number = history.state?.depth ?? 0;

const openLayers = (): number => stacks.reduce((sum, stack) => sum + stack.count(), 0);

/** To be called whenever a layer may have opened. */
export function noteLayers(): void {
  while (depth < openLayers()) {
    if (!history.state) history.replaceState({ depth }, "");
    history.pushState({ ...history.state, depth: ++depth }, "");
  }
}

function goneBack(): void {
  const [before, isNewEntry] = [depth, !history.state];
  depth = history.state?.depth ?? 0;
  // A link within the page makes an entry with no state.
  if (isNewEntry || depth >= before) return;
  if (openLayers() > depth) stacks.find((stack) => stack.count())?.closeTop();
  else history.back();
}

export function closeWithBack(layers: Layers): void {
  stacks.push(layers);
  addEventListener("popstate", goneBack);
}
