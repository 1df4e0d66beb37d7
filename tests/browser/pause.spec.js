// Pausing, and the clock behind a sheet.

import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";

test("a pause hides the cards from eyes, keys and a reload", async ({ player, page }) => {
  await playTwoMoves(player);
  await player.choose("Pause");
  await expect(player.card("JD")).toBeHidden();
  await expect(page.getByRole("button", { name: "Go on" })).toBeFocused();
  await page.keyboard.press("t");
  await expect(player.announcer).not.toContainText("Column 2");
  await page.reload();
  await expect(page.locator("#pause")).toContainText("paused");
  await expect(player.card("JD")).toBeHidden();
  await player.press("Go on");
  await expect(player.card("JD")).toBeVisible();
  await page.reload();
  await expect(player.card("JD")).toBeVisible();
  await player.hasMoved(2);
});

test("any sheet stops the clock @server", async ({ player, page }) => {
  let runsFor;
  page.on("response", async (response) => {
    const reply = await response.json().catch(() => ({}));
    runsFor = reply.game?.runs_for_ms ?? runsFor;
  });
  await playTwoMoves(player);
  for (const key of ["m", "i", "o", "n", "d"]) {
    await expect.poll(() => runsFor).toBeGreaterThan(0);
    await page.keyboard.press(key);
    await player.sheet.waitFor();
    await expect.poll(() => runsFor).toBe(0);
    await page.keyboard.press("Escape");
    await player.sheet.waitFor({ state: "hidden" });
  }
});
