// Keeps one whole version of the site for use offline.
//
// A version is installed only if every file matches its build, and every address that a page asks
// for names the content it wants, so old and new files cannot mix.
import type { Message } from "./messages";

declare const self: ServiceWorkerGlobalScope;
/** Supplied by scripts/site/hosted.js. */
declare const release: {
  version: string;
  files: { address: string; integrity: string }[];
  firstPart: string;
  wasm: string;
};

const home = self.registration.scope;
// No address holds a space, so no other copy's names start like this.
const prefix = `twenty-questions ${home} `;
const precache = prefix + release.version;
const teachersFiles = `${prefix}fetched`;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  if (mayBeOurs(event.request)) event.respondWith(answer(event));
});

self.addEventListener("message", (event) => {
  const message = event.data as Message;
  if (message.kind === "version") event.ports[0].postMessage(release.version);
  if (message.kind === "activate") event.waitUntil(self.skipWaiting());
  if (message.kind === "started") {
    event.waitUntil(Promise.allSettled([repair(), keepDeck(message.deck), dropOtherVersions()]));
  }
});

function isOurPage(address: string): boolean {
  const { origin, pathname } = new URL(address);
  return [home, `${home}index.html`].includes(origin + pathname);
}

const isAsset = (address: string): boolean => address.startsWith(`${home}assets/`);

/** At the top of a host this worker sees every page's requests, and should let most go by. */
function mayBeOurs({ method, url, destination }: Request): boolean {
  if (method !== "GET" || new URL(url).origin !== location.origin) return false;
  const isListed = release.files.some(({ address }) => url === home + address);
  return isListed || isOurPage(url) || isAsset(url) || destination === "";
}

async function install(): Promise<void> {
  const [page, ...files] = await Promise.all([
    fetchTwice(fetchPage),
    ...release.files.map(({ address, integrity }) =>
      fetchTwice((cache) => fetch(address, { cache, integrity })),
    ),
  ]);
  const cache = await caches.open(precache);
  await Promise.all(release.files.map(({ address }, index) => put(cache, address, files[index])));
  // Last, so that the page is there only if all that it needs is.
  await put(cache, home, page);
}

/** A cache refuses `Vary: *`. Any other response goes in as it is, and so keeps its compiled code. */
function put(cache: Cache, address: string, response: Response): Promise<void> {
  if (!response.headers.get("Vary")?.includes("*")) return cache.put(address, response);
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return cache.put(address, new Response(response.body, { headers }));
}

/** Any other program on the host can delete our cache, and some delete all but their own. */
async function repair(): Promise<void> {
  if (!(await caches.match(home, { cacheName: precache, ignoreVary: true }))) await install();
}

/** Tries the copy that the page has just downloaded before asking the server again. */
function fetchTwice(get: (cache: RequestCache) => Promise<Response>): Promise<Response> {
  return get("force-cache").catch(() => get("reload"));
}

/** Some hosts add to HTML as they serve it, so the page is known by its stamp, not its hash. */
async function fetchPage(cache: RequestCache): Promise<Response> {
  let response = await fetch(home, { cache });
  let html = await response.text();
  if (!html.includes(release.version)) {
    // Object stores serve nothing for a folder.
    response = await fetch(`${home}index.html`, { cache });
    html = await response.text();
  }
  if (!html.includes(release.version)) throw new Error("index.html is of another version");
  // A new response, since one that was redirected may not answer a navigation. With the whole core
  // at hand, it has no use for the first part.
  const headers = new Headers(response.headers);
  headers.delete("Content-Length");
  return new Response(html.replace(release.firstPart, release.wasm), { headers });
}

async function answer({ request, clientId }: FetchEvent): Promise<Response> {
  const isPage = request.mode === "navigate" && isOurPage(request.url);
  const kept = await findKept(isPage ? home : request.url).catch(() => undefined);
  if (kept) return kept;
  if (isAsset(request.url)) return fetch(request);
  const client = await self.clients.get(clientId);
  const isDeck = request.destination === "" && client && isOurPage(client.url);
  return isDeck ? fetchAndKeep(request) : fetch(request);
}

/** Looks in this version first. A tab that has put off the update still needs an older one. */
async function findKept(address: string): Promise<Response | undefined> {
  const ours = await caches.match(address, { cacheName: precache, ignoreVary: true });
  if (ours || address === home) return ours;
  for (const cacheName of await otherVersions()) {
    const theirs = await caches.match(address, { cacheName, ignoreVary: true });
    if (theirs) return theirs;
  }
}

/** A teacher's file can change without a new version, so the network comes first. */
async function fetchAndKeep(request: Request): Promise<Response> {
  try {
    const response = await fetch(request);
    if (response.status === 200) void keep(request.url, response.clone());
    return response;
  } catch (error) {
    const kept =
      (await caches.match(request, { cacheName: teachersFiles, ignoreVary: true })) ??
      (await caches.match(request, { cacheName: precache, ignoreVary: true, ignoreSearch: true }));
    if (kept) return kept;
    throw error;
  }
}

async function keep(address: string, response: Response): Promise<void> {
  try {
    await put(await caches.open(teachersFiles), address, response);
  } catch {
    // Storage is full. The page has its answer all the same.
  }
}

/** On a first visit the page fetched its deck before this worker was there to see it. */
async function keepDeck(path: string | null): Promise<void> {
  if (!path || (await caches.match(path, { cacheName: teachersFiles }))) return;
  await fetchAndKeep(new Request(path, { mode: "same-origin", cache: "force-cache" }));
}

async function otherVersions(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter(
    (name) => name.startsWith(prefix) && ![precache, teachersFiles].includes(name),
  );
}

async function dropOtherVersions(): Promise<void> {
  const names = await otherVersions();
  const tabs = (await self.clients.matchAll()).filter((client) => isOurPage(client.url));
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}
