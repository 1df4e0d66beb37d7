// What a daily player sees first: today's deal, the menu, the statistics and the games to return to.

import { expect, PHONE, test } from "./fixtures.js";
import { manyGames, playTwoMoves } from "./games.js";

test.use(PHONE);

test("today's deal is a tap from the table, and its win shows the streak @server", async ({ player, page, host }) => {
  await playTwoMoves(player);
  await player.press("Today's deal");
  await expect(player.title).toHaveText(/^Daily/);
  expect((await host.ask({ command: "stats" })).stats).toMatchObject({ played: 0, unfinished: 1 });
  await host.ask({ command: "visit", deal: "daily" });
  const { solution } = await host.ask({ command: "solution" });
  for (const move of solution) await host.ask({ command: "move", move, auto: false });
  await player.visit("?deal=2");
  await expect(page.locator(".today")).toHaveAccessibleName("Daily won. Streak: 1");
  await page.locator(".today").tap();
  await expect(player.sheet).toHaveAccessibleName("Dailies");
});

test("the menu has only what can be done now, apart from where to go @site", async ({ player, page }) => {
  const listed = () => page.locator(".menu.actions button").evaluateAll((all) => all.map((it) => it.dataset.action));
  await player.visit();
  await player.press("Menu");
  await expect(player.sheet.getByRole("heading", { name: "Go to" })).toBeVisible();
  await expect(player.sheet.locator("[aria-disabled=true]")).toHaveCount(0);
  for (const name of ["restart", "review", "why", "finish", "lines"]) expect(await listed()).not.toContain(name);
  await playTwoMoves(player);
  await player.press("Menu");
  await expect.poll(listed).toEqual(expect.arrayContaining(["restart", "review"]));
});

test("a phone lists no keys until one is pressed @site", async ({ player, page }) => {
  await player.visit();
  await player.choose("How to play");
  const keys = player.sheet.getByRole("heading", { name: "Keys" });
  await expect(player.sheet).toContainText("Moving cards");
  await expect(keys).toBeHidden();
  await page.keyboard.press("Shift");
  await expect(keys).toBeVisible();
});

test("statistics open with a headline and a trend, and a given-up game can be continued @server", async ({
  player,
  host,
}) => {
  await manyGames(host, 7);
  await player.visit("?deal=2");
  await player.choose("Statistics");
  await expect(player.sheet.locator(".standing")).toContainText(/won 0 of 6 games.*last 3/);
  await expect(player.sheet.locator("[data-stat=played]")).toBeHidden();
  await player.sheet.getByText("All figures").click();
  await expect(player.sheet.locator("[data-stat=played]")).toBeVisible();
  await player.press("Close");
  await player.choose("Unfinished games");
  await player.sheet.locator("[data-result=lost]").first().getByRole("button", { name: "Continue" }).click();
  await expect(player.title).toHaveText("Deal 1");
  await player.hasMoved(1);
});

test("on its side, New opens with its choices and its button in view @site", async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.visit();
  await player.press("New");
  await expect(player.sheet.getByLabel("Russian")).toBeInViewport({ ratio: 1 });
  await expect(player.sheet.getByRole("button", { name: "Deal", exact: true })).toBeInViewport({ ratio: 1 });
  expect(await player.sheet.evaluate((sheet) => sheet.scrollTop)).toBe(0);
});
