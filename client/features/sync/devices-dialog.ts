/** "Continue on another device": one device shows a code, and the other scans or types it. */
import { html, render, type TemplateResult } from "lit-html";
import { encode } from "uqr";
import { byId } from "../../lib/dom.ts";
import { config, findGame, gamePage } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { icon } from "../../ui/chips.ts";
import { dialogBody, isShown, openDialog, whenOpened } from "../../ui/dialogs.ts";
import { expectOtherGame } from "../play/following.ts";
import { askForCode, listDevices } from "./devices.ts";
import { join, keepCopy, status, sync } from "./sync.ts";
import { errorText } from "./wording.ts";

const CHECK_MS = 3000;
const MARK = "#join=";

/** `joining` is for a code that came in a link: whoever sent it gets the history, so it asks first. */
type Step =
  | { name: "choosing" | "waiting" | "expired" | "joined" }
  | { name: "showing"; code: string; until: number; devices?: number }
  | { name: "joining"; code: string };

let step: Step = { name: "choosing" };
let problem = "";
let invited = "";

const spaced = (code: string): string => code.replace(/^(.{4})(?=.)/, "$1 ");

function go(next: Step, error?: string): void {
  [step, problem] = [next, error ? errorText(error) : ""];
  render(view(), dialogBody("devices"));
  if (!byId("devices").contains(document.activeElement)) byId("devices-step").focus();
  if (error) byId("devices-problem").scrollIntoView({ block: "nearest" });
}

async function showCode(): Promise<void> {
  go({ name: "waiting" });
  await (status.link === "linked" ? sync() : keepCopy());
  if (status.link !== "linked") return go({ name: "choosing" }, status.error ?? "no-copy");
  const [reply, listed] = await Promise.all([askForCode(), listDevices()]);
  if (step.name !== "waiting") return;
  if (!reply.ok) return go({ name: "choosing" }, reply.error);
  const { code, seconds } = reply.body;
  const devices = listed.ok ? listed.body.devices.length : undefined;
  go({ name: "showing", code, until: Date.now() + seconds * 1000, devices });
}

/** While a code is shown, looks whether it has been used. */
async function check(): Promise<void> {
  const shown = step;
  if (shown.name !== "showing" || !isShown("devices") || document.hidden) return;
  const reply = await listDevices();
  if (step !== shown) return;
  if (reply.ok && reply.body.devices.length > (shown.devices ?? Number.POSITIVE_INFINITY)) {
    go({ name: "joined" });
    void sync();
  } else if (Date.now() > shown.until) go({ name: "expired" });
}

async function enter(code: string): Promise<void> {
  const reply = await join(code);
  if (!reply.ok) return go({ name: "choosing" }, reply.error);
  expectOtherGame();
  go({ name: "waiting" });
  await sync();
  go({ name: "joined" }, status.error);
}

function qrCode(link: string): TemplateResult {
  const { data, size } = encode(link, { ecc: "M", border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg id="devices-qr" class="qr" viewBox="0 0 ${size} ${size}" role="img"
    aria-label=${t("sync.qr")}><path d=${squares.join("")}/></svg>`;
}

function startTyping(): void {
  go({ name: "choosing" });
  byId("devices-typed").focus();
}

function codeView(code: string): TemplateResult {
  const link = new URL(findGame(gamePage.game).link + MARK + code, location.href);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(link.hostname);
  const site = new URL(config.root, location.href);
  return html`<div class="code-shown">${qrCode(link.href)}<div class="dialog-part">
    <p>${t("sync.scan")}</p>
    <p>${t("sync.or-type", { site: site.host + site.pathname.slice(0, -1) })}</p>
    <p id="devices-code" class="code" translate="no">${spaced(code)}</p>
    <p class="small">${t("sync.code-lasts")} ${isLocal ? t("sync.only-here") : ""}</p></div></div>
    <p><button type="button" class="link" id="devices-type" @click=${startTyping}>${t("sync.type-instead")}</button></p>`;
}

const button = (id: string, label: string, run: () => void): TemplateResult =>
  html`<p class="buttons"><button type="button" class="button primary" id=${id} data-once
    @click=${run}>${t(label)}</button></p>`;

function stepView(): TemplateResult {
  switch (step.name) {
    case "choosing":
      return html`<p>${t(status.link === "linked" ? "sync.link-about" : "sync.link-needs-copy")}</p>
        ${button("devices-show", "sync.show-code", showCode)}`;
    case "waiting":
      return html`<p>${t("backup.working")}</p>`;
    case "showing":
      return codeView(step.code);
    case "expired":
      return html`<p>${t("sync.expired")}</p>${button("devices-show", "sync.new-code", showCode)}`;
    case "joining": {
      const { code } = step;
      return html`<p>${t("sync.join-sure")}</p><p class="code" translate="no">${spaced(code)}</p>
        ${button("devices-join", "sync.join", () => enter(code))}`;
    }
    case "joined":
      return html`<p class="saved">${icon("done")}${t("sync.joined")}</p>
        <p class="buttons"><button type="button" class="button primary" data-close>${t("tutorial.done")}</button></p>`;
  }
}

function typed(event: Event): void {
  event.preventDefault();
  void enter(byId<HTMLInputElement>("devices-typed").value);
}

const view = (): TemplateResult =>
  html`<div id="devices-step" class="dialog-part" data-step=${step.name} role="status" tabindex="-1">${stepView()}</div>
    <form id="devices-form" ?hidden=${step.name !== "choosing"} @submit=${typed}>
      <label for="devices-typed">${t("sync.have-code")}</label>
      <p class="inline"><input id="devices-typed" required maxlength="20" autocomplete="off"
        autocapitalize="characters" autocorrect="off" spellcheck="false">
        <button class="button" id="devices-enter" data-once>${t("sync.join")}</button></p>
      <p class="small">${t("sync.own-code-only")}</p>
    </form>
    <p id="devices-problem" class="problem" role="alert">${problem}</p>`;

function begin(): void {
  if (invited) go({ name: "joining", code: invited });
  else if (status.link === "linked") void showCode();
  else go({ name: "choosing" });
  byId<HTMLFormElement>("devices-form").reset();
  invited = "";
}

function takeInvitation(): void {
  if (!location.hash.startsWith(MARK)) return;
  invited = location.hash.slice(MARK.length).replace(/\W/g, "").slice(0, 20);
  history.replaceState(history.state, "", location.pathname + location.search);
  openDialog("devices");
}

export function startDevicesDialog(): void {
  if (!config.keepsCopies) return;
  whenOpened("devices", begin);
  setInterval(check, CHECK_MS);
  addEventListener("hashchange", takeInvitation);
  takeInvitation();
}
