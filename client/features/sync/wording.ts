import { config } from "../../site/config.ts";
import { dateText, t } from "../../site/text.ts";
import type { Device } from "./devices.ts";

export function errorText(error: string): string {
  const key = `sync.error.${error}`;
  return t(key in config.sentences ? key : "sync.error.unavailable");
}

export const momentText = (at: number): string =>
  dateText(at, { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });

export const deviceName = ({ name }: Device): string => name || t("sync.unnamed");
