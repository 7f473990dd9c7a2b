/** Messages to the site's owner, kept until the server has them. */
import { callApi } from "../page/api.ts";
import { ifStored, type Message } from "./database.ts";

export type Delivery = "sent" | "kept" | "refused" | "failed";

/** The server knows a message by its id, so sending one twice is harmless. */
async function deliver(message: Message): Promise<"sent" | "later" | "refused"> {
  const reply = await callApi("POST", "messages", { body: message });
  if (!reply.ok) return reply.temporary ? "later" : "refused";
  await ifStored((database) => database.delete("outbox", message.id));
  return "sent";
}

export async function send(message: Message): Promise<Delivery> {
  const isKept = await ifStored((database) => database.put("outbox", message));
  const outcome = await deliver(message);
  if (outcome === "later") return isKept ? "kept" : "failed";
  // A refused message is still in the form, to be corrected.
  if (outcome === "refused") await ifStored((database) => database.delete("outbox", message.id));
  return outcome;
}

/** Sends what was kept. Returns a message that the server refuses, for its writer to correct. */
export async function sendKept(): Promise<Message | undefined> {
  for (const message of (await ifStored((database) => database.getAll("outbox"))) ?? []) {
    const outcome = await deliver(message);
    if (outcome !== "sent") return outcome === "refused" ? message : undefined;
  }
  return undefined;
}
