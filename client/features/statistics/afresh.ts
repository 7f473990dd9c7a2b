/** Counting afresh. It is only a date in the settings, so nothing is deleted. */

import { html, nothing, type TemplateResult } from "lit-html";
import { dateText, t } from "../../site/text.ts";
import { changeSettings, settings } from "../../store/settings.ts";

const button = (name: string, countFrom: () => number): TemplateResult =>
  html`<button type="button" class="button" id="count-${name}" data-once
    @click=${() => changeSettings({ countFrom: countFrom() })}>${t(`afresh.${name}`)}</button>`;

/** Above the figures, while they leave games out. */
export function countedSinceView(): TemplateResult | typeof nothing {
  if (!settings.countFrom) return nothing;
  const date = dateText(settings.countFrom, { dateStyle: "long" });
  return html`<div class="remark"><p>${t("afresh.since", { date })}</p>${button("all", () => 0)}</div>`;
}

export function afreshView(hasGames: boolean): TemplateResult | typeof nothing {
  if (settings.countFrom || !hasGames) return nothing;
  return html`<div class="remark"><p>${t("afresh.about")}</p>${button("afresh", Date.now)}</div>`;
}
