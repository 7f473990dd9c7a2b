/** The head of the backup's dialog: when the copy was last saved, its devices, and erasing it. */
import { html, render, type TemplateResult } from "lit-html";
import { byId } from "../../lib/dom.ts";
import { config } from "../../site/config.ts";
import { dateText, t } from "../../site/text.ts";
import { icon } from "../../ui/chips.ts";
import { isShown, openDialog, whenOpened } from "../../ui/dialogs.ts";
import { type Device, listDevices } from "./devices.ts";
import { keepCopy, status, statusChanged, sync, unlink } from "./sync.ts";
import { deviceName, errorText, momentText } from "./wording.ts";

let devices: Device[] = [];
/** What the player is being asked to confirm: unlinking a device, or erasing the copy. */
let leaving: { device?: Device } | undefined;
let result = "";

async function leave(device?: Device): Promise<void> {
  const reply = await unlink(device);
  if (reply.ok) devices = reply.body.devices;
  [leaving, result] = [
    undefined,
    reply.ok ? t(device ? "sync.unlinked" : "sync.erased") : errorText(reply.error),
  ];
  draw();
  byId("copy-result").focus();
}

function ask(about: typeof leaving): void {
  [leaving, result] = [about, ""];
  draw();
  byId(about ? "copy-keep" : "copy-erase").focus();
}

function deviceRow(device: Device): TemplateResult {
  const date = dateText(new Date(device.since), { dateStyle: "medium" });
  return html`<li>${icon("install")}<span><bdi>${deviceName(device)}</bdi>
    <small>${device.mine ? t("sync.this-device") : t("sync.since", { date })}</small></span>
    <button type="button" class="link" @click=${() => ask({ device })}>${t("sync.unlink")}</button></li>`;
}

function confirming({ device }: { device?: Device }): TemplateResult {
  const unlinking = device?.mine
    ? t("sync.unlink-this")
    : device && t("sync.unlink-other", { name: deviceName(device) });
  return html`<p>${unlinking ?? t("sync.erase-sure")}</p><p class="buttons">
    <button type="button" class="button" id="copy-keep" @click=${() => ask(undefined)}>${t("sync.cancel")}</button>
    <button type="button" class="button problem" id="copy-leave" data-once
      @click=${() => leave(device)}>${t(device ? "sync.unlink-now" : "sync.erase-now")}</button></p>`;
}

const eraseButton = (): TemplateResult =>
  html`<p><button type="button" class="link" id="copy-erase" @click=${() => ask({})}>${t("sync.erase")}</button></p>`;

const linkButton = (kind: string): TemplateResult =>
  html`<button type="button" class="button ${kind}" id="copy-link"
    @click=${() => openDialog("devices")}>${t("sync.other-device")}</button>`;

function linked(): TemplateResult {
  const { savedAt, error } = status;
  return html`<p id="copy-saved" class="saved">${icon("done")}${
    savedAt ? t("sync.saved-at", { moment: momentText(savedAt) }) : t("sync.saving")
  }</p>
    <p id="copy-problem" class="problem">${error ? `${errorText(error)} ${t("sync.waits")}` : ""}</p>
    <p class="buttons">${linkButton("primary")}</p>
    <ul id="copy-devices" class="devices" ?hidden=${devices.length < 2}>${devices.map(deviceRow)}</ul>
    ${leaving ? confirming(leaving) : eraseButton()}`;
}

async function start(): Promise<void> {
  result = "";
  await keepCopy();
}

const unlinked = (): TemplateResult =>
  html`<p>${t(status.link === "wanted" ? "sync.wanted" : "sync.about")}</p>
    <p class="problem">${status.error ? errorText(status.error) : ""}</p>
    <p class="buttons" ?hidden=${status.link === "wanted"}><button type="button" class="button primary"
      id="copy-start" @click=${start}>${t("sync.start")}</button>${linkButton("")}</p>`;

function draw(): void {
  const view = html`<h3>${t("sync.title")}</h3>${status.link === "linked" ? linked() : unlinked()}
    <p id="copy-result" class="result" role="status" tabindex="-1">${result}</p>`;
  render(view, byId("copy-on-site"));
}

async function look(): Promise<void> {
  [leaving, result] = [undefined, ""];
  draw();
  await sync();
  const reply = status.link === "linked" ? await listDevices() : undefined;
  devices = reply?.ok ? reply.body.devices : [];
  draw();
}

export function startCopyView(): void {
  if (!config.keepsCopies) return;
  whenOpened("backup", look);
  statusChanged.on(() => isShown("backup") && draw());
}
