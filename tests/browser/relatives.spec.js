// Russian and Alaska in the page: choosing them, learning them, and their figures and links.

import { expect, PHONE, test } from "./fixtures.js";

test.use(PHONE);

test("a game is chosen in New, and stays for numbers, the daily and links", async ({ player }) => {
  await player.visit();
  await player.press("New");
  await player.tick("Russian");
  await player.press("Deal");
  await expect(player.title).toHaveText(/^Russian: Deal \d+$/);
  await player.press("New");
  await player.sheet.getByLabel("Deal number").fill("172");
  await player.press("Russian: Deal 172");
  await expect(player.title).toHaveText("Russian: Deal 172");
  await player.press("New");
  await player.tick("Alaska");
  await player.press("Today's deal");
  await expect(player.title).toHaveText(/^Alaska: Daily/);
  await player.choose("Share and files");
  const link = await player.sheet.getByLabel("This deal, from the start").inputValue();
  expect(link).toMatch(/\?deal=alaska:daily:\d{4}-\d\d-\d\d$/);
  const other = await player.inNewTab(new URL(link).search);
  expect(await other.columns()).toEqual(await player.columns());
});

test("a game chosen in New becomes the setting, even for the daily", async ({ player }) => {
  await player.visit();
  await player.press("New");
  await player.tick("Russian");
  await player.press("Today's deal");
  await expect(player.title).toHaveText(/^Russian: Daily/);
  await player.choose("Settings");
  await expect(player.sheet.getByLabel("Russian")).toBeChecked();
});

test("a look at another game or level in New changes nothing", async ({ player }) => {
  await player.visit();
  await player.press("New");
  await player.tick("Russian");
  await player.tick("Hard");
  await player.press("Close");
  await player.choose("Settings");
  await expect(player.sheet.getByLabel("Yukon")).toBeChecked();
  await expect(player.sheet.getByLabel("Any", { exact: true })).toBeChecked();
});

test("the table names its game once, upright or on its side, with a prompt or without", async ({ player, page }) => {
  const name = page.locator("#status > :visible", { hasText: "Alaska" });
  for (const link of ["?deal=alaska:1", "?deal=alaska:puzzle:1"]) {
    await player.visit(link);
    for (const [width, height] of [
      [360, 560],
      [640, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(name).toBeInViewport({ ratio: 1 });
    }
  }
});

for (const [game, rule] of [
  ["Russian", "only on the next higher card of its own suit"],
  ["Alaska", "An Ace waits for you"],
]) {
  test(`${game} has its own rules and lessons @server`, async ({ player }) => {
    await player.visit();
    await player.choose("How to play");
    await player.tick(game);
    await expect(player.sheet).toContainText(rule);
    await player.press("Learn by playing");
    await expect(player.sheet.getByRole("listitem")).toHaveCount(6);
    await player.sheet.getByText("Moving cards").click();
    await expect(player.message).toContainText(`In ${game}`);
    await player.playLit();
    await expect(player.message).toContainText("You turned over a card");
    await player.press("Skip the lesson");
    await expect(player.title).toHaveText("Deal 1");
  });
}

test("statistics and past games are those of one game at a time @server", async ({ player, host }) => {
  host.run(["play", "--plain", "1"], "5c 6h\ngive up\n");
  await player.visit("?deal=alaska:1");
  await player.choose("Statistics");
  const played = player.sheet.locator("[data-stat=played]");
  await expect(played).toHaveText("0");
  await expect(player.sheet.locator(".games li")).toHaveCount(0);
  await player.tick("Yukon");
  await expect(played).toHaveText("1");
  await expect(player.sheet.locator(".games li")).toContainText("Deal 1");
});
