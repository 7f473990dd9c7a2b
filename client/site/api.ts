/** Calls the server's JSON API: see docs/api.md. */
import { config } from "./config.ts";

export const TIMEOUT_MS = 15_000;

export interface Failure {
  ok: false;
  /** The API's error code, or `offline`, `password` or `unavailable`. */
  error: string;
  /** Whether the same request may work later. */
  temporary: boolean;
  /** How long the server asks to be left alone. */
  waitMs: number;
}

export type Reply<Body> = { ok: true; body: Body } | Failure;

const temporary = (error: string, waitMs = 0): Failure => ({
  ok: false,
  error,
  temporary: true,
  waitMs,
});

/** `Retry-After` holds seconds or a date. */
function waitAskedBy({ headers }: Response): number {
  const asked = headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Math.max(ms, 0) || 0; // NaN, from a missing or odd header, asks for no wait.
}

/** Only the API can refuse a request. What a proxy or a hotel's network says is a temporary failure. */
async function read<Body>(response: Response): Promise<Reply<Body>> {
  const { ok, status } = response;
  const answer = await response.json().catch(() => undefined);
  if (ok && (answer || status === 204)) return { ok, body: answer };
  if (status === 429) return temporary("too-many-requests", waitAskedBy(response));
  if (status === 401 && answer?.error !== "bad-secret") return temporary("password");
  const isOurs = typeof answer?.error === "string" && typeof answer.detail === "string";
  if (!isOurs || status === 408 || status >= 500) {
    return temporary("unavailable", waitAskedBy(response));
  }
  return { ok: false, error: answer.error, temporary: false, waitMs: 0 };
}

export async function callApi<Body>(
  method: string,
  path: string,
  { body, secret, keepalive }: { body?: unknown; secret?: string; keepalive?: boolean } = {},
): Promise<Reply<Body>> {
  // `Authorization` is left to the browser, which puts a proxy's password there.
  const headers = new Headers({ "Content-Type": "application/json" });
  if (secret) headers.set("Docena-Secret", secret);
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const options = { method, headers, body: JSON.stringify(body), signal, keepalive };
    return await read(await fetch(`${config.root}api/v1/${path}`, options));
  } catch {
    return temporary(navigator.onLine ? "unavailable" : "offline");
  }
}
