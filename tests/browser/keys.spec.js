// The keys reach everything, and the focus is never lost.

import { expect, test } from "./fixtures.js";
import { linkTo, manyGames, smallBoard } from "./games.js";

test("Tab reaches the table, also after a reload @server", async ({ player, page }) => {
  await player.visit();
  for (const _ of ["visit", "reload"]) {
    await player.hasMoved(0);
    await page.keyboard.press("Tab");
    await expect(player.card("JD")).toBeFocused();
    await page.reload();
  }
});

test("a card in hand stays there after a wrong digit, and the player is told @site", async ({ player, page }) => {
  await player.visit();
  for (const key of ["2", "ArrowUp", "Space"]) await page.keyboard.press(key);
  for (const [key, told] of [
    ["1", "needs a red 6"],
    ["9", "The columns are 1 to 7"],
    ["0", "The columns are 1 to 7"],
    ["f", "must go home before"],
  ]) {
    await page.keyboard.press(key);
    await expect(player.message).toContainText(told);
    await expect(player.card("5C")).toHaveAttribute("data-light", "picked");
  }
  await page.keyboard.press("2");
  await expect(player.message).toContainText("Put 5 of clubs back");
});

test("the lesson names its keys, and Enter plays its lit card @site", async ({ player, page }) => {
  await player.visit("");
  await expect(player.message.getByText("Enter plays")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(player.message).toContainText("You turned over a card");
  await page.keyboard.press("Enter");
  await expect(player.title).toHaveText("Moving cards (2 of 3)");
});

test("every sheet takes the focus, keeps the keys from the table, and closes on Esc @site", async ({
  player,
  page,
}) => {
  await player.visit();
  for (const key of "nmlgixo?") {
    await page.keyboard.press("2");
    await page.keyboard.press(key);
    await expect(player.sheet.locator(":focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(player.sheet).toBeHidden();
    await expect(player.card("7S")).toBeFocused();
  }
});

test("Show more acts once, and the focus stays in the sheet when it goes @server", async ({ player, page, host }) => {
  await manyGames(host, 45);
  await player.visit("?deal=2");
  await player.choose("Statistics");
  const more = player.sheet.getByRole("button", { name: "Show more" });
  await more.dblclick();
  await expect(player.sheet.getByRole("listitem")).toHaveCount(40);
  await more.press("Enter");
  await expect(player.sheet.getByRole("listitem")).toHaveCount(45);
  await expect(player.sheet.locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(player.sheet).toBeHidden();
  await player.hasMovedOnly(0);
});

test("Esc stops a win that is being shown @site", async ({ player, page }) => {
  await player.visit();
  await page.keyboard.press("s");
  await expect(player.offers()).toContainText(["Stop"]);
  await page.keyboard.press("Escape");
  await expect(player.offers()).toHaveCount(0);
  await expect(page.locator("[data-light]")).toHaveCount(0);
});

test("a key that is held down plays one move @site", async ({ player, page }) => {
  await player.visit();
  for (const key of ["2", "ArrowUp"]) await page.keyboard.press(key);
  await page.keyboard.down("Enter");
  await player.hasMoved(1);
  await page.keyboard.press("6");
  await page.keyboard.down("Enter");
  await player.hasMovedOnly(1);
});

test("keys on an empty column say that it is empty @server", async ({ player, page }) => {
  await player.visit(linkTo(smallBoard("QC", "QD")));
  await page.keyboard.press("6");
  for (const key of ["Enter", "Space", "f", "ArrowUp"]) {
    await page.keyboard.press(key);
    await expect(player.message).toContainText("Column 6 is empty.");
    await page.keyboard.press("Escape");
    await expect(player.message).not.toContainText("Column 6");
  }
});
