// Keeps one whole version of the static site, so that it works offline. A new version is stored
// beside it, and takes over when the player asks or closes every tab. Games are not kept here.

// scripts/build-site fills in these two.
const VERSION = "";
/** Each file's digest, by its name. @type {Record<string, string>} */
const DIGESTS = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `yukon ${scope} `;
const CACHE = FAMILY + VERSION;
const LANGUAGES = `${scope}languages/`;
const FILES = new Map(Object.entries(DIGESTS).map(([name, digest]) => [scope + name, digest]));

/** The page is kept under its file's name, since not every host serves a folder. @param {string} address */
const fileAt = (address) => address.replace(/[?#].*/, "").replace(/\/(index)?$/, "/index.html");
const kept = (/** @type {string} */ file) => caches.match(file, { cacheName: CACHE }).catch(() => undefined);

/** @param {string} file @param {RequestInit} options */
async function download(file, options) {
  const response = await fetch(file, options);
  // A cache refuses `Vary: *`. A copy also forgets any redirection, for which a browser would refuse it as a page.
  const headers = new Headers(response.headers);
  headers.delete("vary");
  return new Response(await response.blob(), { status: response.status, headers });
}

/**
 * Stores the files that are missing: all of them, or none. During an upload a host may send half a
 * file or an old one, and the browser's own cache may go on holding that.
 * @param {string} [language] the one in use. Any other is stored only if an earlier version had it.
 */
async function fill(language) {
  const downloads = [...FILES].map(async ([file, integrity]) => {
    const isNeeded =
      !file.startsWith(LANGUAGES) || file === `${LANGUAGES}${language}.txt` || (await caches.match(file));
    if (!isNeeded || (await kept(file))) return [];
    const checked = (/** @type {RequestCache} */ cache) => download(file, { integrity, cache });
    return [{ file, response: await checked("no-cache").catch(() => checked("reload")) }];
  });
  const missing = (await Promise.all(downloads)).flat();
  const cache = await caches.open(CACHE);
  await Promise.all(missing.map(({ file, response }) => cache.put(file, response)));
}

/** Any other app of the same origin can delete our cache. A failure waits for the next try. @param {string} [language] */
const refill = (language) => fill(language).catch(() => {});

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  if (event.request.method !== "GET" || !FILES.has(file)) return;
  event.respondWith(kept(file).then((response) => response ?? download(file, { cache: "no-cache" })));
  if (event.request.mode === "navigate") event.waitUntil(refill());
});
// The pages of every earlier release send "take-over". Any other message is the language in use.
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take-over" ? worker.skipWaiting() : refill(event.data)),
);
