import { localDate } from "../game/daily.ts";
import { byId, download, onClick } from "../shell/dom.ts";
import { t } from "../shell/text.ts";
import { makeBackup, readBackup, restoreBackup } from "../store/backup.ts";
import { forgetInTab } from "../store/library.ts";
import type { Room } from "./room.ts";

export function startBackup({ play, launcher }: Room, redrawStatistics: () => Promise<void>): void {
  const picker = byId<HTMLInputElement>("backup-file");

  const report = async (work: () => Promise<string>): Promise<void> => {
    const result = byId("backup-result");
    result.textContent = t("backup.working");
    result.textContent = await work().catch(() => t("backup.no-storage"));
    result.scrollIntoView({ block: "nearest" });
  };

  const save = async (): Promise<string> => {
    const backup = await makeBackup(play.engine);
    download(`docena-${localDate()}.json`, backup);
    return t("backup.saved");
  };

  const restore = async (file: File): Promise<string> => {
    const backup = await readBackup(play.engine, file);
    if ("code" in backup)
      return `${t(`backup.${backup.code}`, backup.details)} ${t("backup.untouched")}`;
    const count = await restoreBackup(backup);
    // The game from the other device takes the place of a deal that nobody has touched.
    const { origin, facts } = play.session;
    if (facts.startedAt === undefined) forgetInTab(play.game.name);
    const resumed = origin === "current" && (await launcher.inProgress());
    if (resumed) play.open(resumed, "open");
    await redrawStatistics();
    return count ? t("backup.restored", { count }) : t("backup.nothing-new");
  };

  onClick("backup-save", () => report(save));
  onClick("backup-restore", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await report(() => restore(file));
    picker.value = "";
  });
}
