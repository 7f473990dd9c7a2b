/** Telling the site's owner of somebody else's nickname. */

import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { byId } from "../../lib/dom.ts";
import { callApi } from "../../site/api.ts";
import { t } from "../../site/text.ts";
import { type Entry, failureText } from "./standings.ts";

/** An option cannot hold a `bdi`, and these two marks do its job. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

export class Reporting {
  readonly #draw: () => void;
  /** The day whose form is open, so that a choice half made outlasts fresher standings. */
  #state = { path: "", isOpen: false, result: "" };

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  view(path: string, entries: Entry[]): TemplateResult | undefined {
    const others = entries.filter(({ mine }) => !mine);
    if (path !== this.#state.path || !others.length)
      this.#state = { path, isOpen: false, result: "" };
    if (!others.length) return undefined;
    const { isOpen, result } = this.#state;
    const options = repeat(
      others,
      ({ id }) => id,
      ({ id, rank, nickname }) => html`<option value=${id}>${rank}. ${isolated(nickname)}</option>`,
    );
    const form = html`<form id="report" @submit=${(event: Event) => this.#send(event)}>
      <label for="report-entry">${t("report.which")}</label>
      <select id="report-entry" required><option value="">${t("report.choose")}</option>${options}</select>
      <p class="buttons">
        <button class="button primary">${t("report.send")}</button>
        <button type="button" class="button" id="report-cancel"
          @click=${() => this.#show(false)}>${t("report.cancel")}</button>
      </p>
    </form>`;
    const opener = html`<button type="button" class="link small" id="report-open"
      @click=${() => this.#show(true)}>${t("report.open")}</button>`;
    return html`<div id="reporting">${isOpen ? form : opener}
      <p id="report-result" class="result" role="status">${result}</p></div>`;
  }

  #show(isOpen: boolean, result = ""): void {
    const wasOpen = this.#state.isOpen;
    this.#state = { ...this.#state, isOpen, result };
    this.#draw();
    if (isOpen !== wasOpen) byId(isOpen ? "report-entry" : "report-open").focus();
    byId("report-result").scrollIntoView({ block: "nearest" });
  }

  async #send(event: Event): Promise<void> {
    event.preventDefault();
    const body = { entry: Number(byId<HTMLSelectElement>("report-entry").value) };
    this.#show(true, t("contact.sending"));
    const state = this.#state;
    const reply = await callApi("POST", `${state.path}/reports`, { body });
    if (state !== this.#state) return;
    if (reply.ok) this.#show(false, t("leaderboard.reported"));
    else
      this.#show(
        reply.error !== "unknown-entry",
        failureText(reply, t("leaderboard.not-reported")),
      );
  }
}
