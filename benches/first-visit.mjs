// Measures the time until the site is playable on a first visit, from a host that compresses, at
// 10 Mbit/s and with the CPU slowed four times. The aim is 2 s. Other builds' folders may follow as
// arguments; their visits take turns with those of dist/. It needs Linux or macOS.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { DIST, launchOptions, startFileHost } from "../tests/browser/hosts.js";
import { SLOWINGS } from "./slowing.mjs";

const RUNS = 7;
const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const CHUNK_BYTES = 16_384;
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The host limits the speed, since DevTools would limit only the page's own requests, and not its Worker's. */
async function slowHost(folder) {
  const host = Object.assign(await startFileHost(), { folder, bytes: 0 });
  const compressed = new Map();
  let freeAt = 0;
  host.deliver = async (response, headers, content) => {
    if (!compressed.has(headers.etag)) compressed.set(headers.etag, gzipSync(content));
    const body = compressed.get(headers.etag);
    await sleep(ROUND_TRIP_MS);
    response.writeHead(200, { ...headers, "content-encoding": "gzip" });
    for (let start = 0; start < body.length; start += CHUNK_BYTES) {
      const chunk = body.subarray(start, start + CHUNK_BYTES);
      // A timer that comes late does not slow the line.
      freeAt = (start ? freeAt : Math.max(freeAt, performance.now())) + chunk.length / BYTES_PER_MS;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(chunk);
      host.bytes += chunk.length;
    }
    response.end();
  };
  return host;
}

/** In a browser of its own, which has nothing cached or compiled. */
async function visit(host, slow) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage(PHONE);
  await page.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      const look = () => document.querySelector("[data-card]") && resolve(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  });
  // This starts the process that the site will run in.
  await page.goto(`${host.address}icons/icon-192.png`);
  const stop = await slow(page);
  host.bytes = 0;
  try {
    await page.goto(host.address, { waitUntil: "commit" });
    return { ms: await page.evaluate(() => window.playable), bytes: host.bytes };
  } finally {
    await stop();
    await browser.close();
  }
}

const hosts = await Promise.all([DIST, ...process.argv.slice(2)].map(slowHost));
for (const [title, slow] of Object.entries(SLOWINGS)) {
  console.log(`Playable on a first visit, with ${title} (${RUNS} visits)`);
  const visits = hosts.map(() => []);
  // The first round is not counted: in it, the hosts compress their files.
  for (let run = 0; run <= RUNS; run++)
    for (const [i, host] of hosts.entries()) visits[i].push(await visit(host, slow));
  for (const [i, [first, ...counted]] of visits.entries()) {
    const times = counted.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
    const spread = `from ${times[0]} to ${times.at(-1)}`;
    console.log(`  ${hosts[i].folder}: median ${times[RUNS >> 1]} ms, ${spread}; ${Math.round(first.bytes / 1000)} KB`);
  }
}
for (const host of hosts) host.stop();
