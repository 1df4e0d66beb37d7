// The course, and the guard that it offers.

import { expect, PHONE, test } from "./fixtures.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

test("a newcomer does two lessons, meets the Hint button and is dealt an Easy game, once", async ({ player, page }) => {
  await player.visit("");
  await expect(player.message).toContainText("one higher and of the other colour");
  for (const title of ["Moving cards", "Kings and foundations"]) {
    for (const number of [1, 2, 3]) {
      await expect(player.title).toHaveText(`${title} (${number} of 3)`);
      const isLast = title !== "Moving cards" && number === 3;
      if (isLast) await page.reload();
      if (isLast) await expect(player.message).toContainText("ask for a hint");
      await player.followNudges();
      await player.press(isLast ? "Play a game" : "Next");
    }
  }
  await expect(player.title).toHaveText(/^Deal \d+$/);
  await expect(page.locator("#status .level")).toHaveText("Easy");
  await player.choose("Statistics");
  await expect(page.locator("[data-stat=played]")).toHaveText("0");
  const tab = await player.inNewTab("");
  await expect(tab.title).toHaveText(await player.title.textContent());
  await tab.choose("Lessons");
  await expect(tab.sheet.getByText("Done", { exact: true })).toHaveCount(2);
});

test("the course can be skipped, and a link leads to a lesson @site", async ({ player }) => {
  await player.visit("");
  await player.press("Skip the lesson");
  await expect(player.title).toHaveText(/^Deal \d+$/);
  for (const [link, title] of [
    ["?learn", "Moving cards (1 of 3)"],
    ["?learn=rival", "Ask who needs it more (1 of 4)"],
    ["?learn=alaska:2", "Alaska: Kings and foundations (1 of 3)"],
  ]) {
    await player.visit(link);
    await expect(player.title).toHaveText(title);
  }
});

test("the guard asks once before a blunder, and no card turns over until the player insists", async ({ player }) => {
  await player.visit("?deal=6");
  await player.switchOn("Ask me to think again before a blunder");
  await player.drag("7D", '[data-card="8S"]');
  await expect(player.message).toContainText("Are you sure");
  await player.hasMoved(0);
  await player.press("Play it anyway");
  await expect(player.message).not.toContainText("Are you sure");
  await expect.poll(async () => (await player.columns()).flat().join(" ")).toContain("8S 7D");
});
