// Slows a page in Chromium four times. It needs Linux or macOS.

import { setTimeout as sleep } from "node:timers/promises";

const SLOWDOWN = 4;
const SLICE_MS = 5;

/** Each way slows a new page, and returns what ends that. */
export const SLOWINGS = {
  "the page's thread slowed, as by DevTools": async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    return async () => {};
  },
  // DevTools cannot slow a Worker, so the page's process is paused for three parts of the time in four.
  "the engine slowed too": async (page) => {
    const devtools = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    const signal = (name) => {
      for (const { id } of renderers) process.kill(id, name);
    };
    let isOver = false;
    const pausing = (async () => {
      while (!isOver) {
        const start = performance.now();
        await sleep(SLICE_MS);
        signal("SIGSTOP");
        await sleep((performance.now() - start) * (SLOWDOWN - 1));
        signal("SIGCONT");
      }
    })();
    return () => {
      isOver = true;
      return pausing;
    };
  },
};
