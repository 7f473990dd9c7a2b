/** The buttons that a notice or a dock offers. */
import type { PlainCommand } from "../director/commands.ts";
import type { Controls } from "../director/director.ts";
import { element, setAttribute } from "../lib/dom.ts";
import { t } from "../site/text.ts";

export interface Choice {
  label: string;
  run: () => void;
  primary?: boolean;
  /** For one of several options: whether it is the one in force. */
  isPressed?: boolean;
  /** The button's `data-action`, where scripts rely on one. */
  hook?: string;
}

/** `label` is a key of the catalogue. */
export const choiceOf = (controls: Controls, command: PlainCommand, label: string): Choice => ({
  label: t(label),
  run: () => controls.run(command),
});

export const takeBackChoice = (controls: Controls): Choice =>
  choiceOf(controls, "undo", "table.take-back");

export const resumeChoice = (controls: Controls, id: string): Choice => ({
  label: t("table.resume-other"),
  run: () => controls.run("resume", id),
});

export function choiceButton({ label, run, primary, isPressed, hook }: Choice): HTMLButtonElement {
  const kind = primary ? "button primary" : "button";
  const button = element("button", { type: "button", class: kind }, label);
  if (isPressed !== undefined) setAttribute(button, "aria-pressed", isPressed);
  if (hook) button.dataset.action = hook;
  button.addEventListener("click", run);
  return button;
}
