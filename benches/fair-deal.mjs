// Measures how long the site's engine takes to find a fair deal from cold, with the CPU slowed four
// times: `node benches/fair-deal.mjs [GAME] [RUNS]`. The aim is 3 s at Hard.

import { chromium } from "@playwright/test";
import { launchOptions, startFileHost } from "../tests/browser/hosts.js";
import { SLOWINGS } from "./slowing.mjs";

const [rules = "yukon", runs = 15] = process.argv.slice(2);

/** Runs in the page, which has no game of its own and so finds nothing ahead of time. */
async function timeDeal(change) {
  const worker = new Worker("../engine/worker.js", { type: "module" });
  const ask = (request) => {
    worker.postMessage({ ticket: 1, line: JSON.stringify(request) });
    return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data.reply)));
  };
  await ask({ command: "settings", change });
  const start = performance.now();
  const { game } = await ask({ command: "new" });
  worker.terminate();
  if (game.level !== change.difficulty) throw new Error(`The deal was ${game.level}`);
  return (performance.now() - start) / 1000;
}

const host = await startFileHost();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${host.address}icons/icon-192.png`);
const stop = await SLOWINGS["the engine slowed too"](page);
for (const difficulty of ["easy", "medium", "hard"]) {
  const times = [];
  while (times.length < runs) times.push(await page.evaluate(timeDeal, { rules, difficulty }));
  times.sort((a, b) => a - b);
  const [median, worst] = [times[runs >> 1], times.at(-1)].map((seconds) => seconds.toFixed(1));
  console.log(`${rules} ${difficulty}: median ${median} s, worst ${worst} s of ${runs}`);
}
await stop();
await browser.close();
host.stop();
