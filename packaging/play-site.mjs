// Plays a move on the site at the given address, in Chromium, and finds it again after a reload.

import { chromium, expect } from "@playwright/test";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const page = await browser.newPage();
  const patiently = expect.configure({ timeout: 60_000 });
  const left = async (/** @type {string} */ card) => (await page.locator(`[data-card="${card}"]`).boundingBox())?.x;
  // In deal 1, the 10♠ has one move: onto the J♦.
  const hasMoved = async () => (await left("TS")) === (await left("JD"));

  await page.goto(`${process.argv[2]}?deal=1`);
  await patiently.poll(hasMoved).toBe(false);
  await page.locator('[data-card="TS"]').click({ position: { x: 10, y: 5 } });
  await patiently.poll(hasMoved).toBe(true);
  await patiently(async () => {
    await page.reload();
    await expect.poll(hasMoved).toBe(true);
  }).toPass({ timeout: 60_000 });
} finally {
  await browser.close();
}
