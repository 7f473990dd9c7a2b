/** The offer to install the game, made once. */
import { byId, onClick } from "../../lib/dom.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { attentionChanged, isAtTable } from "../../ui/attention.ts";
import { setHidden } from "../../ui/docks.ts";

const WINS_BEFORE_OFFER = 2;
/** An offer that was in sight for less than this was not read, and comes again. */
const SEEN_MS = 3000;

type InstallEvent = Event & { prompt(): Promise<unknown> };

/** Only Apple's browsers have `standalone`. An iPad calls itself a Mac, which has no touch. */
const isSafariTab = (): boolean =>
  (navigator as { standalone?: boolean }).standalone === false &&
  navigator.maxTouchPoints > 0 &&
  /Version\/[\d.]+ (Mobile\/\w+ )?Safari\/[\d.]+$/.test(navigator.userAgent);

export class InstallOffer {
  readonly #box = byId("install");
  #event: InstallEvent | undefined;

  /** Must be made as the page starts, since the browser says only once that it can install. */
  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#event = event as InstallEvent;
    });
    addEventListener("appinstalled", () => this.#close());
    onClick("install-accept", () => {
      // If the browser has withdrawn its offer, there is nothing to tell.
      this.#event?.prompt().catch(() => undefined);
      this.#close();
    });
  }

  isDue(wins: number): boolean {
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    const canInstall = Boolean(this.#event) || (isSecureContext && isSafariTab());
    return wins >= WINS_BEFORE_OFFER && canInstall && !isInstalled && !settings.offeredInstall;
  }

  show(until: AbortSignal): void {
    byId("install-ask").hidden = byId("install-accept").hidden = !this.#event;
    byId("install-steps").hidden = Boolean(this.#event);
    this.#box.hidden = false;
    this.#noteWhenSeen(until);
    until.addEventListener("abort", () => setHidden(this.#box, true));
  }

  #noteWhenSeen(until: AbortSignal): void {
    let isInView = false;
    let timer: number | undefined;
    const time = (): void => {
      clearTimeout(timer);
      if (!isInView || !isAtTable() || settings.offeredInstall) return;
      timer = setTimeout(() => changeSettings({ offeredInstall: true }), SEEN_MS);
    };
    const observer = new IntersectionObserver(
      (entries) => {
        isInView = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.5;
        time();
      },
      { threshold: 0.5 },
    );
    observer.observe(this.#box);
    attentionChanged.on(time, until);
    until.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(timer);
    });
  }

  #close(): void {
    changeSettings({ offeredInstall: true });
    setHidden(this.#box, true);
  }
}
