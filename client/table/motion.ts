const TIME_SCALES: Record<string, number> = { slow: 1.8, normal: 1, fast: 0.55, instant: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let speed = "normal";

/** What to multiply every duration by. At 0 nothing is animated. */
export const timeScale = (): number => (reducedMotion.matches ? 0 : (TIME_SCALES[speed] ?? 1));

/** The stylesheet gets the same scale. */
export function setSpeed(name: string): void {
  speed = name;
  document.documentElement.style.setProperty("--time-scale", String(timeScale()));
  reducedMotion.onchange = () => setSpeed(speed);
}

export const GLIDE = "cubic-bezier(.25, .8, .3, 1)";
