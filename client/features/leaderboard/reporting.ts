/** Telling the site's owner of somebody else's nickname. */
import { byId, element, onClick, onSubmit, setText } from "../../lib/dom.ts";
import { callApi, type Failure } from "../../site/api.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import type { Entry } from "./standings.ts";

/** The sentence for one of the leaderboard's errors, or else the `general` one. */
export function failureText({ error }: Failure, general: string): string {
  const key = `leaderboard.error.${error}`;
  return key in config.sentences ? t(key) : general;
}

/** An option cannot hold a `bdi`, and these two marks do its job. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

export class Reporting {
  readonly #form = byId("report");
  readonly #opener = byId("report-open");
  readonly #choice = byId<HTMLSelectElement>("report-entry");
  #path = "";

  constructor() {
    onClick("report-open", () => {
      this.#unfold(true);
      this.#choice.focus();
      this.#form.scrollIntoView({ block: "nearest" });
    });
    onClick("report-cancel", () => this.#close());
    onSubmit("report", () => this.#send());
  }

  /** A choice half made outlasts fresher standings of the same day. */
  offer(path: string, entries: Entry[]): void {
    const others = entries.filter(({ mine }) => !mine);
    const chosen = this.#choice.value;
    if (path !== this.#path || !others.length) this.#unfold(false);
    this.#path = path;
    byId("reporting").hidden = !others.length;
    const options = others.map(({ id, rank, nickname }) =>
      element("option", { value: id }, `${rank}. ${isolated(nickname)}`),
    );
    this.#choice.replaceChildren(this.#choice.options[0] as HTMLElement, ...options);
    this.#choice.value = others.some(({ id }) => String(id) === chosen) ? chosen : "";
  }

  #unfold(isOpen: boolean): void {
    this.#form.hidden = !isOpen;
    this.#opener.hidden = isOpen;
    this.#choice.value = "";
    setText("report-result", "");
  }

  #close(): void {
    this.#unfold(false);
    this.#opener.focus();
  }

  async #send(): Promise<void> {
    const path = this.#path;
    setText("report-result", t("contact.sending"));
    const body = { entry: Number(this.#choice.value) };
    const reply = await callApi("POST", `${path}/reports`, { body });
    if (path !== this.#path) return;
    if (reply.ok || reply.error === "unknown-entry") this.#close();
    const news = reply.ok
      ? t("leaderboard.reported")
      : failureText(reply, t("leaderboard.not-reported"));
    setText("report-result", news);
    byId("report-result").scrollIntoView({ block: "nearest" });
  }
}
