/** Messages to the site's owner, kept until the server has them or their writer gives them up. */
import { Signal } from "../../lib/signal.ts";
import { callApi, type Failure, TIMEOUT_MS } from "../../site/api.ts";
import { inTransaction, type Message, type Transaction } from "../../store/database.ts";

export interface Kept extends Message {
  /** No tab sends it before this time: one is sending it now, or the server asked for a pause. */
  notBefore?: number;
  /** The API's reason for refusing it. It now waits for its writer. */
  refusal?: string;
}

const RETRY_MS = 120_000;
const SOONEST_RETRY_MS = 1000;
const LONGEST_WAIT_MS = 3_600_000;
const CLAIM_MS = TIMEOUT_MS + 5000;

/** The id of a message that the server has taken or refused, and whether it took it. */
export const settled = new Signal<{ id: string; isSent: boolean }>();
let timer: number | undefined;

export const isBlank = (text: string): boolean => !/[^\s\p{Cc}\p{Cf}]/u.test(text);

const outboxIn = (transaction: Transaction) => transaction.objectStore("outbox");

/** The result of `work`, or nothing if storage is blocked or full. */
const inOutbox = <Result>(work: (outbox: ReturnType<typeof outboxIn>) => Promise<Result>) =>
  inTransaction((transaction) => work(outboxIn(transaction))).catch(() => undefined);

const readAll = async (): Promise<Kept[]> => (await inOutbox((outbox) => outbox.getAll())) ?? [];

export const refusedMessages = async (): Promise<Kept[]> =>
  (await readAll()).filter(({ refusal }) => refusal);

export const discard = (id: string): Promise<void> => inOutbox((outbox) => outbox.delete(id));

/** Anything longer than the longest wait comes from a clock that has since been put back. */
function waitFor({ notBefore = 0 }: Kept): number {
  const ms = notBefore - Date.now();
  return ms > 0 && ms <= LONGEST_WAIT_MS ? ms : 0;
}

/** Changes a message in one step, unless another tab has sent it. Returns whether it did. */
function amend(id: string, change: Partial<Kept>, when = (_: Kept) => true) {
  return inOutbox(async (outbox) => {
    const kept = await outbox.get(id);
    if (!kept || !when(kept)) return false;
    await outbox.put({ ...kept, ...change });
    return true;
  });
}

/** The server knows a message by its id, so sending one twice is harmless. */
async function deliver({ notBefore, refusal, ...message }: Kept): Promise<Failure | undefined> {
  const { id } = message;
  const reply = await callApi<{ id: string } | undefined>("POST", "messages", { body: message });
  if (reply.ok && reply.body?.id === id) {
    await discard(id);
    settled.send({ id, isSent: true });
    return undefined;
  }
  const failure: Failure = reply.ok
    ? { ok: false, error: "unavailable", temporary: true, waitMs: 0 }
    : reply;
  if (failure.temporary) {
    const change = { notBefore: Date.now() + Math.min(failure.waitMs, LONGEST_WAIT_MS) };
    // A pause is asked of all the messages.
    for (const one of failure.waitMs ? await readAll() : [message]) await amend(one.id, change);
  } else {
    await amend(id, { refusal: failure.error });
    settled.send({ id, isSent: false });
  }
  return failure;
}

async function planRetry(): Promise<void> {
  const waits = (await readAll()).filter(({ refusal }) => !refusal).map(waitFor);
  const soonest = Math.min(RETRY_MS, ...waits.filter(Boolean));
  clearTimeout(timer);
  timer = setTimeout(sendKept, Math.max(soonest, SOONEST_RETRY_MS));
}

/** Stores a message and tries it at once. With no `failure`, the server has it. */
export async function send(message: Message): Promise<{ failure?: Failure; isKept: boolean }> {
  const claimed: Kept = { ...message, notBefore: Date.now() + CLAIM_MS };
  const isKept = Boolean(await inOutbox((outbox) => outbox.put(claimed)));
  const failure = await deliver(message);
  // After a success the server is evidently there for the others.
  void (failure ? planRetry() : sendKept());
  return { failure, isKept };
}

/** Tries each message that is due, whatever became of the one before, and plans the next round. */
export async function sendKept(): Promise<void> {
  const isDue = (kept: Kept): boolean => !kept.refusal && !waitFor(kept);
  for (const kept of (await readAll()).filter(isDue)) {
    // Storage too full to note the claim is no reason to hold a message back.
    if ((await amend(kept.id, { notBefore: Date.now() + CLAIM_MS }, isDue)) !== false) {
      await deliver(kept);
    }
  }
  await planRetry();
}
