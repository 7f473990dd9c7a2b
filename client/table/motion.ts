import { settings, settingsChanged } from "../store/settings.ts";

const TIME_SCALES: Record<string, number> = { slow: 1.8, normal: 1, fast: 0.55, instant: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What to multiply every duration by. At 0 nothing is animated. */
export const timeScale = (): number =>
  reducedMotion.matches ? 0 : (TIME_SCALES[settings.speed] ?? 1);

/** Gives the stylesheet the same scale. */
export function shareTimeScale(): void {
  const share = (): void =>
    document.documentElement.style.setProperty("--time-scale", String(timeScale()));
  share();
  settingsChanged.on(share);
  reducedMotion.addEventListener("change", share);
}

export const GLIDE = "cubic-bezier(.25, .8, .3, 1)";
