// Fair deals are found in the background. Russian's are by far the quickest to find.

import { askEngine } from "./engine.js";
import { expect, test } from "./fixtures.js";

test.use({ preparesDeals: true });

const isPreparing = async (player) =>
  (await askEngine(player, { command: "view" }))[0].situation.follow_ups.some(({ key }) => key.startsWith("prepare"));

test("a newcomer gets an easy deal, and two tabs get different ones", async ({ player }) => {
  await player.visit("?deal=russian");
  await expect(player.page.locator(".level")).toHaveText("Easy");
  await expect.poll(() => isPreparing(player)).toBe(false);

  await askEngine(player, { command: "settings", change: { difficulty: "hard" } });
  const tabs = [player, await player.inNewTab("")];
  const first = await player.title.textContent();
  for (const tab of tabs) await tab.press("New");
  await Promise.all(tabs.map((tab) => tab.press("Deal")));
  for (const tab of tabs) {
    await expect(tab.title).not.toHaveText(first);
    await expect(tab.page.locator(".level")).toHaveText("Hard");
  }
  await expect(tabs[0].title).not.toHaveText(await tabs[1].title.textContent());

  await player.choose("Settings");
  await expect(player.sheet).toContainText("Good play wins a fair deal");
  await player.tick("Deal only fair games", false);
  expect(await isPreparing(player)).toBe(false);
  await player.tick(/^Any$/);
  await player.tick("Deal only winnable games", false);
  await expect(player.sheet).not.toContainText("fair");
});
