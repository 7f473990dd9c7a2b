import type { Controls } from "../../director/director.ts";
import type { Engine } from "../../engine/engine.ts";
import { byId, download, onClick } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { localDate } from "../daily/dates.ts";
import { makeBackup, readBackup, restoreBackup } from "./backup.ts";

export function startBackup(
  controls: Controls,
  engine: Engine,
  redrawStatistics: () => Promise<unknown>,
): void {
  const picker = byId<HTMLInputElement>("backup-file");

  const report = async (work: () => Promise<string>): Promise<void> => {
    const result = byId("backup-result");
    result.textContent = t("backup.working");
    result.textContent = await work().catch(() => t("backup.no-storage"));
    result.scrollIntoView({ block: "nearest" });
  };

  const save = async (): Promise<string> => {
    const backup = await makeBackup(engine);
    download(`docena-${localDate()}.json`, backup);
    return t("backup.saved");
  };

  const restore = async (file: File): Promise<string> => {
    const backup = await readBackup(engine, file);
    if ("code" in backup)
      return `${t(`backup.${backup.code}`, backup.details)} ${t("backup.untouched")}`;
    const { games: count, hasProgress } = await restoreBackup(backup);
    if (count) await new Promise<void>((done) => controls.run("reconsider", done));
    await redrawStatistics();
    const news = [count && t("backup.restored", { count }), hasProgress && t("learning.restored")];
    return news.filter(Boolean).join(" ") || t("backup.nothing-new");
  };

  onClick("backup-save", () => report(save));
  onClick("backup-restore", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await report(() => restore(file));
    picker.value = "";
  });
}
