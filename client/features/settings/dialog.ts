import { all } from "../../lib/dom.ts";
import { changeSettings, type Settings, settings, settingsChanged } from "../../store/settings.ts";

export function startSettings(): void {
  const inputs = all<HTMLInputElement>("[data-setting]");
  const nameOf = (input: HTMLInputElement): keyof Settings =>
    input.dataset.setting as keyof Settings;
  const show = (): void => {
    for (const input of inputs) {
      const value = settings[nameOf(input)];
      input.checked = value === true || value === input.value;
    }
  };
  for (const input of inputs) {
    input.addEventListener("change", () => {
      changeSettings({ [nameOf(input)]: input.type === "radio" ? input.value : input.checked });
    });
  }
  settingsChanged.on(show);
  show();
}
