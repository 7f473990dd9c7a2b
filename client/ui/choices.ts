/** The buttons that a notice, a dock or a dialog offers. */
import { html, nothing, type TemplateResult } from "lit-html";
import { icon } from "./chips.ts";

export interface Choice {
  label: string;
  run: () => void;
  primary?: boolean;
  /** For one of several options: whether it is the one in force. */
  isPressed?: boolean;
  /** The button's `data-action`, where scripts rely on one. */
  hook?: string;
}

export const choiceButton = ({ label, run, primary, isPressed, hook }: Choice): TemplateResult =>
  html`<button type="button" class="button ${primary ? "primary" : ""}" @click=${run}
    aria-pressed=${isPressed ?? nothing} data-action=${hook ?? nothing}>${label}</button>`;

/** `label` is for screen readers. */
export const stepButton = (id: string, action: "back" | "forward", label: string): TemplateResult =>
  html`<button type="button" class="icon-button" id=${id} data-action=${action}
    aria-label=${label}>${icon(action)}</button>`;
