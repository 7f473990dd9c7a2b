/** Phones draw no scroll bar at rest, so a box of the class `scrolls` shows when it holds more. */
import { all } from "../lib/dom.ts";

const REST_MS = 80;

function watch(box: HTMLElement): void {
  let timer: number | undefined;

  const look = (): void => {
    box.classList.remove("has-more");
    const { scrollTop, scrollHeight, clientHeight } = box;
    const padding = Number.parseFloat(getComputedStyle(box).paddingBottom);
    if (scrollHeight - scrollTop - clientHeight <= padding + 2) return;
    box.style.setProperty("--scrolled", `${scrollTop}px`);
    box.classList.add("has-more");
  };

  const changes = {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "hidden"],
  };
  const lookSoon = (): number => requestAnimationFrame(look);
  new MutationObserver(lookSoon).observe(box, changes);
  new ResizeObserver(look).observe(box);
  box.addEventListener("change", lookSoon);
  void document.fonts.ready.then(lookSoon);
  box.addEventListener("scroll", () => {
    box.classList.remove("has-more");
    clearTimeout(timer);
    timer = setTimeout(look, REST_MS);
  });
  // The arrow is not an element, so a tap on it comes to the box.
  box.addEventListener("click", ({ target, offsetY }) => {
    const isOnArrow = target === box && offsetY > box.clientHeight - 44;
    if (isOnArrow && box.matches(".has-more")) box.scrollTop += box.clientHeight * 0.7;
  });
}

export const watchScrolling = (): void => all(".scrolls").forEach(watch);
