// Measures the static site on a phone-sized screen: its review, and the smoothness of a drag and of
// the solver with the CPU slowed four times. Run scripts/build-site first.
// The aims: 60 frames a second, and no frame over 50 ms.

import { chromium } from "@playwright/test";
import { LONG_COLUMN, LOST, linkTo, recordOf, WIN } from "../tests/browser/games.js";
import { launchOptions, startFileHost } from "../tests/browser/hosts.js";
import { Player } from "../tests/browser/player.js";

const RUNS = 5;
const DRAG_STEPS = 180;
const FLIGHT_MS = 400;
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const browser = await chromium.launch(launchOptions);
const host = await startFileHost();
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

async function newPlayer() {
  const page = await (await browser.newContext(PHONE)).newPage();
  return new Player(page, host.address);
}

/** From the key's press until the review is open. */
async function reviews(title, record) {
  const opened = [];
  for (let run = 0; run < RUNS; run++) {
    const player = await newPlayer();
    const { page } = player;
    await player.visit(linkTo(record));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // Until the deal's level shows, the engine is busy with that.
    await page
      .locator("#status")
      .getByText(/Easy|Medium|Hard/)
      .waitFor();
    await player.isSettled();
    await page.evaluate(() => {
      addEventListener("keydown", ({ timeStamp }) => Object.assign(window, { askedAt: timeStamp }));
      new MutationObserver(() => {
        if (document.querySelector("#review .headline")) window.openAfter ??= performance.now() - window.askedAt;
      }).observe(document, { childList: true, attributes: true, subtree: true });
    });
    await page.keyboard.press("v");
    opened.push(await (await page.waitForFunction(() => window.openAfter, null, { polling: 100 })).jsonValue());
    await page.context().close();
  }
  console.log(`${title}: open after ${median(opened)} ms (median of ${RUNS})`);
}

/** Reports the frames drawn during `act`, with the CPU slowed four times. */
async function frames(title, link, act) {
  const player = await newPlayer();
  const { page } = player;
  await player.visit(link);
  await player.isSettled();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => {
    window.times = [];
    const note = (time) => window.times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await act(player);
  const times = await page.evaluate(() => window.times);
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const rate = (1000 * gaps.length) / (times.at(-1) - times[0]);
  console.log(`${title}: ${rate.toFixed(1)} frames a second, longest frame ${Math.round(Math.max(...gaps))} ms`);
  await page.context().close();
}

/** From the press, through a winding drag, until the cards have flown back. */
const drag = (card) => async (player) => {
  const { x, y } = await player.at(card);
  await player.finger.press({ x, y });
  for (let i = 1; i <= DRAG_STEPS; i++) await player.finger.move({ x: x + 120 * Math.sin(i / 15), y: y + i / 2 });
  await player.finger.move({ x, y: y + 60 });
  await player.finger.lift();
  await player.page.waitForTimeout(FLIGHT_MS);
};

async function askForHints({ page }) {
  for (const end = Date.now() + 3000; Date.now() < end; ) {
    await page.keyboard.press("h");
    await page.waitForFunction(() => document.querySelector("[data-tone=hint]"));
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => !document.querySelector("[data-tone=hint]"));
  }
}

await reviews(`review of a lost game of ${LOST.length} moves`, LOST.record);
await reviews(`review of a game of ${WIN.length - 1} moves`, recordOf(WIN.slice(0, -1)));
await frames("dragging 5 cards", "?deal=1", drag("AS"));
await frames("dragging 46 cards", linkTo(LONG_COLUMN), drag(LONG_COLUMN.split("\n")[3].slice(0, 2)));
await frames("one hint after another", "?deal=1", askForHints);
await browser.close();
host.stop();
