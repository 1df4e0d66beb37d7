// Keeps one whole version of the static site, so that it works offline. A new version is stored
// beside it, and takes over when the player asks or closes every tab. Games are not kept here.

// scripts/build-site fills in these two.
const VERSION = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `yukon ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(respond(event.request)),
);
worker.addEventListener("message", () => worker.skipWaiting());
