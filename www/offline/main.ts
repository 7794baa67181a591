// The site's service worker, which keeps one whole build for when there is no connection.
//
// A page comes from the server whenever that answers, so a reload gets the newest build. It names its
// own files by their hashes, so builds cannot mix. A new worker stores its build beside the old one,
// and takes over only once every tab has closed, so an old tab still finds what it has yet to load.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;
/** The build fills it in. */
declare const FILES: { url: string; revision: string | null }[];

/** Matches the files whose names hold a hash of their contents. The build fills this in too. */
declare const HASHED_SOURCE: string;

const files = FILES;

/** A connection that takes longer to answer counts as none. */
const PATIENCE_MS = 3000;

/** A host may answer with its "not found" page, or while it is being updated with another build's. */
async function isOfThisBuild({ pathname }: URL, response: Response): Promise<boolean> {
  if (!response.headers.get("content-type")?.includes("html")) return response.ok;
  const needed = (await response.clone().text()).match(/(?<="\.\/)assets\/[^"]+/g) ?? [];
  const isKnown = (name: string) => files.some(({ url }) => url === name);
  return response.ok && pathname.endsWith(".html") && needed.every(isKnown);
}

const build = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isOfThisBuild(new URL(request.url), response)) ? response : null,
    },
  ],
});
build.precache(files);

const stored = (key: string) => caches.match(key, { cacheName: build.strategy.cacheName });

async function serverFirst(request: Request, key: string): Promise<Response> {
  // The browser's own cache may hold a page whose files are gone.
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, late]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await stored(key)) ?? fetched);
}

// These may be the waiting worker's, which shares the cache.
const [{ scope }, hashed] = [self.registration, new RegExp(HASHED_SOURCE)];
registerRoute(
  ({ url }) => url.href.startsWith(scope) && hashed.test(url.href.slice(scope.length)),
  async ({ request }) => (await stored(request.url)) ?? fetch(request),
);
registerRoute(
  new PrecacheRoute(build, { ignoreURLParametersMatching: [/^/] }).match,
  ({ request, params }) => serverFirst(request, (params as { cacheKey: string }).cacheKey),
);

// So that the first visit's tab works offline too.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
