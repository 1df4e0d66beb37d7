// The browser's Back, and lines that must fit a narrow phone.

import { expect, PHONE, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";

test.use(PHONE);

test("Back closes a sheet or a review, and otherwise goes to the page before", async ({ player, page }) => {
  await player.visit("?deal=2");
  await player.visit("?deal=3");
  await player.press("New");
  await player.sheet.getByLabel("Deal number").fill("4");
  await player.press("Deal 4");
  await expect(player.title).toHaveText("Deal 4");
  for (const [name, panel] of [
    ["Settings", player.sheet],
    ["Review", page.locator("#review")],
  ]) {
    await page.keyboard.press(name === "Review" ? "v" : "o");
    if (name === "Review") await player.message.getByRole("button", { name }).click();
    await expect(panel).toContainText(name);
    await page.goBack();
    await expect(panel).toBeHidden();
  }
  await page.reload();
  await expect(player.title).toHaveText("Deal 4");
  await player.choose("Settings");
  await player.press("Close");
  await page.evaluate(() => history.back());
  await expect(player.title).toHaveText("Deal 2");
});

test("a note's close button stays beside it, and a review's title is whole @server", async ({ player, page }) => {
  await playTwoMoves(player);
  await player.visit("?deal=russian:pysol:12345678901234567890");
  const [text, close] = await Promise.all(["p", ".round"].map((it) => player.message.locator(it).boundingBox()));
  expect(close.y).toBeLessThan(text.y + text.height);
  await page.keyboard.press("v");
  await expect(player.message).toContainText("so a win will count as helped");
  await player.message.getByRole("button", { name: "Review" }).click();
  const title = page.locator("#review-title");
  await expect(title).toContainText("12345678901234567890");
  expect(await title.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
});
