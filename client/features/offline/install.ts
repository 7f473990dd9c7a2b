/** The offer to install the game, made once. */

import { html, type TemplateResult } from "lit-html";
import { byId } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { attentionChanged, isAtTable } from "../../ui/attention.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { focusTable } from "../../ui/docks.ts";
import { canAddToHomeScreen } from "./apple.ts";

const WINS_BEFORE_OFFER = 2;
/** An offer that was in sight for less than this was not read, and comes again. */
const SEEN_MS = 3000;

type InstallEvent = Event & { prompt(): Promise<unknown> };

let offer: InstallEvent | undefined;

/** Must be called as the page starts, since the browser says only once that it can install. */
export function listenForOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event as InstallEvent;
  });
  addEventListener("appinstalled", () => changeSettings({ offeredInstall: true }));
}

export function isDue(wins: number): boolean {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const canInstall = Boolean(offer) || (isSecureContext && canAddToHomeScreen());
  return wins >= WINS_BEFORE_OFFER && canInstall && !isInstalled && !settings.offeredInstall;
}

/** `isKept` if there is a copy on the site, which an app on an iPhone then gets its progress from. */
export function view(close: () => void, isKept: boolean): TemplateResult {
  const accept = (): void => {
    // If the browser has withdrawn its offer, there is nothing to tell.
    offer?.prompt().catch(() => undefined);
    changeSettings({ offeredInstall: true });
    focusTable();
    close();
  };
  const ask = html`<p id="install-ask">${t("install.ask")}</p><button type="button" class="button"
    id="install-accept" @click=${accept}>${t("install.accept")}</button>`;
  const backUp = html`<button type="button" class="link" id="install-backup"
    @click=${() => openDialog("backup")}>${t("install.back-up")}</button>`;
  const steps = html`<p>${t("install.steps")} ${isKept ? "" : html`${t("install.starts-empty")} ${backUp}`}</p>`;
  return html`<div id="install" class="install">${offer ? ask : steps}</div>`;
}

export function noteWhenSeen(until: AbortSignal): void {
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
  observer.observe(byId("install"));
  attentionChanged.on(time, until);
  until.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
}
