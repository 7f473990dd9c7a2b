/**
 * Keeps a whole copy of each release. A page comes from the newest complete copy and names its
 * files by their hashes, so old and new never mix. This worker never skips waiting: old copies
 * are deleted only once every page that could need them has closed.
 */
declare const self: ServiceWorkerGlobalScope;
/** Written ahead of this script by docena/web/site.py. */
declare const RELEASE: { version: string; pages: string[]; files: string[] };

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
  if (!RELEASE.pages.includes(path)) return response;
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
  const paths = [...RELEASE.pages, ...RELEASE.files];
  await Promise.all(paths.map(async (path) => copy.put(scope + path, await fetchFresh(path))));
  await copy.put(COMPLETE, new Response());
}

async function activate(): Promise<void> {
  const names = await copies();
  const older = names.slice(0, Math.max(0, names.indexOf(COPY)));
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "");
  for (const name of (await copies()).reverse()) {
    const copy = await caches.open(name);
    if (!(await copy.match(COMPLETE))) continue;
    const options = { ignoreVary: true };
    const found = await copy.match(address === scope ? `${scope}index.html` : address, options);
    if (found) return found;
    // A file host would add the closing slash, and relative links depend on it.
    if (await copy.match(`${address}/`, options)) {
      return Response.redirect(request.url.replace(address, `${address}/`));
    }
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}api/`)) {
    event.respondWith(respond(event.request));
  }
});

export {};
