// Keeps one whole version of the static site, so that it works offline. A new version is stored
// beside it, and takes over when the player asks or closes every tab. Games are not kept here.

// scripts/build-site fills in these two.
const VERSION = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `yukon ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** The page is kept under its file's name, since not every host serves a folder. @param {string} address */
function fileAt(address) {
  return new URL(address, worker.registration.scope).href.replace(/[?#].*/, "").replace(/\/(index)?$/, "/index.html");
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A copy forgets any redirection, for which a browser would refuse it as a page.
  return new Response(await response.blob(), { headers: response.headers });
}

async function store() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(fileAt).map(async (file) => cache.put(file, await download(file))));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const kept = caches.match(fileAt(request.url), { cacheName: CACHE, ignoreVary: true });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(respond(event.request)),
);
worker.addEventListener("message", () => worker.skipWaiting());
