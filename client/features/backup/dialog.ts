import { html, render } from "lit-html";
import { byId, download } from "../../lib/dom.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { unfinishedGames } from "../../store/games.ts";
import { isVariant, mainId } from "../../store/merge.ts";
import { isStarted } from "../../store/saved-game.ts";
import { icon } from "../../ui/chips.ts";
import { whenOpened } from "../../ui/dialogs.ts";
import { localDate } from "../daily/dates.ts";
import * as switcher from "../play/switcher.ts";
import { makeBackup, readBackup, restoreBackup } from "./backup.ts";

export function startBackup(): void {
  const report = async (work: () => Promise<string>): Promise<void> => {
    draw(t("backup.working"));
    draw(await work().catch(() => t("backup.no-storage")));
    byId("backup-result").scrollIntoView({ block: "nearest" });
  };

  const save = async (): Promise<string> => {
    download(`docena-${localDate()}.json`, await makeBackup());
    return t("backup.saved");
  };

  const restore = async (file: File): Promise<string> => {
    const backup = await readBackup(file);
    if ("code" in backup) {
      return `${t(`backup.${backup.code}`, backup.details)} ${t("backup.untouched")}`;
    }
    const { games, records } = await restoreBackup(backup);
    const count = games.filter(isStarted).length;
    if (count) await switcher.switchAfterRestore();
    const restored = new Set(games.map(({ id }) => mainId(id)));
    const hasVariants = (await unfinishedGames()).some(
      (one) => isVariant(one) && restored.has(mainId(one.id)),
    );
    const news = [
      count && t("backup.restored", { count }),
      hasVariants && t("backup.variants"),
      records.some(([key]) => /^(puzzle|mistake) /.test(key)) && t("learning.restored"),
    ];
    return news.filter(Boolean).join(" ") || t("backup.nothing-new");
  };

  const pick = async ({ target }: Event): Promise<void> => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) await report(() => restore(file));
    picker.value = "";
  };

  const draw = (result: string): void => {
    const view = html`<p>${t(config.keepsCopies ? "backup.about-file" : "backup.about")}</p>
      <p class="buttons"><button type="button" class="button ${config.keepsCopies ? "" : "primary"}" id="backup-save" data-once
        @click=${() => report(save)}>${icon("backup")}${t("backup.save")}</button></p>
      <p>${t("backup.about-restoring")}</p>
      <p class="buttons"><button type="button" class="button" id="backup-restore" data-once
        @click=${() => byId("backup-file").click()}>${t("backup.restore")}</button></p>
      <input id="backup-file" type="file" accept=".json,application/json" hidden @change=${pick}>
      <p id="backup-result" class="result" role="status">${result}</p>`;
    render(view, byId("backup-in-file"));
  };

  draw("");
  whenOpened("backup", () => draw(""));
}
