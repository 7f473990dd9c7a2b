/** The devices that share the player's copy: see docs/api.md. */
import { callApi, type Reply } from "../../site/api.ts";

export interface Device {
  id: string;
  name: string;
  since: string;
  mine: boolean;
}

/** The list is empty if this device has no copy. */
export type Listed = Reply<{ devices: Device[] }>;

const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];

/** Only enough to tell one's own devices apart. An iPad calls itself a Mac, which has no touch. */
function ownName(): string {
  const system = SYSTEMS.find((name) => navigator.userAgent.includes(name)) ?? "";
  return system === "Mac" && navigator.maxTouchPoints > 1 ? "iPad" : system;
}

export const listDevices = (): Promise<Listed> => callApi("GET", "copy");

export const startCopy = (): Promise<Listed> =>
  callApi("PUT", "copy", { body: { name: ownName() } });

export const askForCode = (): Promise<Reply<{ code: string; seconds: number }>> =>
  callApi("POST", "copy/code", { body: {} });

export const joinByCode = (code: string): Promise<Listed> =>
  callApi("POST", "copy/devices", { body: { code, name: ownName() } });

/** With no device, it erases the copy. */
export const unlinkDevice = (device?: Device): Promise<Listed> =>
  callApi("DELETE", device ? `copy/devices/${device.id}` : "copy");
