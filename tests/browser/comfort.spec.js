// The settings that make the table one's own.

import { expect, test } from "./fixtures.js";

test("marks, felt, back and a hidden clock are remembered @server", async ({ player, page }) => {
  const looks = () =>
    page.evaluate(() => [
      getComputedStyle(document.documentElement).backgroundColor,
      getComputedStyle(document.querySelector(".back .face")).backgroundImage,
    ]);
  await player.visit();
  const [felt] = await looks();
  await expect(page.locator(".clock")).toBeVisible();
  await expect(page.locator(".movable")).toHaveCount(0);
  await player.switchOn(/can move/, /clock/, "Wine", "Lattice");
  await expect(page.locator(".clock")).toBeHidden();
  await page.reload();
  await player.hasMoved(0);
  expect(await looks()).toEqual([expect.not.stringContaining(felt), expect.stringContaining("lattice")]);
  await expect(page.locator(".clock")).toBeHidden();
  const names = (selector) => page.locator(selector).evaluateAll((cards) => cards.map((card) => card.dataset.card));
  expect(await names(".movable")).toEqual(await names("[aria-label*='can move']"));
  expect(await names(".movable")).toContain("5C");
});

test("sounds and haptics are off until they are switched on @site", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("pulse");
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.felt.push("note");
  });
  const felt = () => page.evaluate(() => [...new Set(window.felt.splice(0))].sort());
  await player.visit();
  await player.card("5C").click();
  await player.hasMoved(1);
  expect(await felt()).toEqual([]);
  await player.switchOn(/sounds/i, /haptic|vibrat/i);
  await player.hasMovedOnly(1);
  await felt();
  await player.card("TS").click();
  await player.hasMoved(2);
  expect(await felt()).toEqual(["note", "pulse"]);
});

test("a deal's level is on the table and in past games, and face-down cards are counted @site", async ({
  player,
  page,
}) => {
  await player.visit();
  await expect(page.locator(".level")).toHaveText(/Easy|Medium|Hard/);
  expect(await page.locator("[data-count]").evaluateAll((counts) => counts.map((node) => node.dataset.count))).toEqual([
    ..."123456",
  ]);
  await player.card("5C").click();
  await player.hasMoved(1);
  await player.choose("Statistics");
  await expect(player.sheet.getByRole("listitem")).toContainText(await page.locator(".level").textContent());
});

test("pressing a sheet's scrollbar or edge does not close it @site", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.visit();
  await player.choose("Settings");
  const { x, y, width, height } = await player.sheet.boundingBox();
  await page.mouse.click(x + width - 0.5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 50, y + height / 2);
  await page.mouse.up();
  await expect(player.sheet).toBeVisible();
  await page.mouse.click(x - 50, y + height / 2);
  await expect(player.sheet).toBeHidden();
});

test("a card in a sentence has its suit's colour, and a sign as tall as the letters @server", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.visit("?deal=172");
  await player.drag("7D", '[data-card="8S"]');
  await expect(player.message).toContainText("8♠ has cards on top");
  const ink = (locator) => locator.first().evaluate((node) => getComputedStyle(node).fill);
  const named = player.message.locator(".card-name", { hasText: "8♠" }).first();
  expect(await ink(named.locator(".pip"))).toBe(await ink(player.card("8S").locator(".pip")));
  const letters = await named.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
  expect((await named.locator(".pip").boundingBox()).height).toBeGreaterThan(letters * 0.85);
});
