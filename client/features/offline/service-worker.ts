/**
 * Keeps a whole copy of each release. A page comes from the newest complete copy and names its
 * files by their hashes, so old and new never mix. This worker never skips waiting: old copies
 * are deleted only once every page that could need them has closed.
 */
import { addressesMeant, type Places } from "./near-misses.ts";

declare const self: ServiceWorkerGlobalScope;
/** Written ahead of this script by docena/site/contents.py. Each page lists its other addresses. */
declare const RELEASE: Places & {
  version: string;
  pages: Record<string, string[]>;
  files: string[];
};

const { scope } = self.registration;
// Sites under two paths of one host share a cache storage.
const PREFIX = `docena ${scope} `;
const COPY = PREFIX + RELEASE.version;
const COMPLETE = `${scope}complete`;

const copies = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function fetchFresh(path: string): Promise<Response> {
  const isHashed = path.startsWith("assets/");
  const response = await fetch(scope + path, { cache: isHashed ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (!(path in RELEASE.pages)) return response;
  const html = await response.text();
  if (!html.includes(RELEASE.version)) throw new Error(`${path} is from another release`);
  // Rebuilt, because a navigation refuses a response that was reached by a redirect.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response(html, { headers });
}

async function install(): Promise<void> {
  // After a rollback this release's copy may exist already; it must become the newest.
  await caches.delete(COPY);
  const copy = await caches.open(COPY);
  // A page is fetched once and kept at each address, where an older worker will find it too.
  const keep = async (path: string): Promise<void> => {
    const response = await fetchFresh(path);
    for (const other of RELEASE.pages[path] ?? []) await copy.put(scope + other, response.clone());
    await copy.put(scope + path, response);
  };
  await Promise.all([...Object.keys(RELEASE.pages), ...RELEASE.files].map(keep));
  await copy.put(COMPLETE, new Response());
}

async function activate(): Promise<void> {
  const names = await copies();
  const older = names.slice(0, Math.max(0, names.indexOf(COPY)));
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function kept(path: string): Promise<Response | undefined> {
  for (const name of (await copies()).reverse()) {
    const copy = await caches.open(name);
    if (!(await copy.match(COMPLETE))) continue;
    const found = await copy.match(scope + path, { ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

const pathOf = (url: string): string => url.slice(scope.length).replace(/[?#].*/, "");

async function nearMiss({ url }: Request): Promise<Response> {
  const { search, hash } = new URL(url);
  const { paths, mark } = addressesMeant(pathOf(url), RELEASE, navigator.languages);
  for (const meant of paths) {
    // A page's relative links work only from its own address.
    if (await kept(meant)) return Response.redirect(scope + meant + search + (mark || hash));
  }
  return Response.error();
}

/** An address that is not in the copy may be the owner's own, so the host is asked first. */
async function respond(request: Request): Promise<Response> {
  // Storage can be damaged, or be cleared at any moment.
  const found = await kept(pathOf(request.url) || "index.html").catch(() => undefined);
  if (found || request.mode !== "navigate") return found ?? fetch(request);
  return fetch(request).catch(() => nearMiss(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}api/`)) {
    event.respondWith(respond(event.request));
  }
});
