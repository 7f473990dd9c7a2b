/** Stars burst from the middle of the table. */
import { element } from "../lib/dom.ts";
import { timeScale } from "./motion.ts";

const WAIT_MS = 1400;
const FLIGHT_MS = 1900;
const INTERVAL_MS = 55;
/** The golden angle spreads any number of stars evenly. */
const TURN = Math.PI * (3 - Math.sqrt(5));

export function showerStars(
  table: HTMLElement,
  count: number,
  until: AbortSignal,
  wait = WAIT_MS * timeScale(),
): void {
  const pace = timeScale();
  if (!pace) return;
  const sky = element("div", { class: "stars", "aria-hidden": "true" });
  table.after(sky);
  until.addEventListener("abort", () => sky.remove());
  const reach = Math.min(table.clientWidth, table.clientHeight) * 0.6;
  for (let index = 0; index < count; index++) {
    const distance = reach * (0.6 + (index % 5) / 8);
    const [x, y] = [Math.sin(index * TURN) * distance, Math.cos(index * TURN) * distance];
    const end = `translate(${x}px, ${y}px) rotate(200deg) scale(${1 + (index % 3) / 2})`;
    sky.appendChild(element("i")).animate(
      { transform: ["scale(0.2)", end], opacity: [0, 1, 1, 1, 0] },
      {
        duration: FLIGHT_MS * pace,
        delay: wait + index * INTERVAL_MS * pace,
        easing: "ease-out",
      },
    );
  }
}
