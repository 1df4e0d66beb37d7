// Measures how long a fair deal takes in the site, with the CPU slowed four times: a player's first of a
// level, and one that has to be searched for. `node benches/fair-deal.mjs [GAME] [RUNS]`. The aim is 3 s.

import { chromium } from "@playwright/test";
import { launchOptions, startFileHost } from "../tests/browser/hosts.js";
import { SLOWINGS } from "./slowing.mjs";

const [rules = "yukon", runs = 5] = process.argv.slice(2);

/** So many deals of a level come with the program, and need no search. */
const STARTERS = 100;

/** Runs in the page, which has no game of its own and so finds nothing ahead of time. */
async function timeDeals({ change, count }) {
  const worker = new Worker("../engine/worker.js", { type: "module" });
  const ask = (request) => {
    worker.postMessage({ ticket: 1, line: JSON.stringify(request) });
    return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data.reply)));
  };
  await ask({ command: "settings", change });
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    const { game } = await ask({ command: "new" });
    if (game.level !== change.difficulty) throw new Error(`The deal was ${game.level}`);
    times.push((performance.now() - start) / 1000);
  }
  worker.terminate();
  return times;
}

const host = await startFileHost();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(`${host.address}icons/icon-192.png`);
const stop = await SLOWINGS["the engine slowed too"](page);
for (const difficulty of ["easy", "medium", "hard"]) {
  const times = await page.evaluate(timeDeals, { change: { rules, difficulty }, count: STARTERS + Number(runs) });
  const searches = times.slice(STARTERS).sort((a, b) => a - b);
  const [first, median, worst] = [times[0], searches[runs >> 1], searches.at(-1)].map((it) => it.toFixed(2));
  console.log(`${rules} ${difficulty}: first ${first} s; searches, median ${median} s, worst ${worst} s of ${runs}`);
}
await stop();
await browser.close();
host.stop();
