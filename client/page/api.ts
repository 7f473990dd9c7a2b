/** Calls the server's JSON API: see docs/api.md. */
import { config } from "./config.ts";

export type Reply<Body> =
  | { ok: true; body: Body }
  | {
      ok: false;
      /** The API's error code, or `unreachable`. */
      error: string;
      /** Whether the same request may work later. */
      temporary: boolean;
    };

export async function callApi<Body>(
  method: string,
  path: string,
  { body, secret }: { body?: unknown; secret?: string } = {},
): Promise<Reply<Body>> {
  const unreachable = { ok: false, error: "unreachable", temporary: true } as const;
  if (!navigator.onLine) return unreachable;
  const headers = new Headers({ "Content-Type": "application/json" });
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  try {
    const response = await fetch(`${config.root}api/v1/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(15_000),
    });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) return { ok: true, body: answer };
    return { ok: false, error: answer.error, temporary: response.status >= 429 };
  } catch {
    return unreachable;
  }
}
