// The calendar of dailies, and a result's way from a win to a friend.

import { askEngine } from "./engine.js";
import { expect, PHONE, test } from "./fixtures.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

test("a won daily is in the calendar, and its shared link opens it won", async ({ player, page }) => {
  await player.visit("?deal=daily:2024-02-29");
  const [, { solution }] = await askEngine(player, { command: "resume" }, { command: "solution" });
  await askEngine(player, { command: "resume" }, ...solution.map((move) => ({ command: "move", move })));
  await page.reload();
  await expect(player.message).toContainText("Won late");
  await player.press("Share result");
  await expect(page.locator('[data-day="2024-02-29"]')).toHaveAttribute("data-state", "won-late");
  await player.press("Copy result");
  await expect(player.sheet).toContainText("Copied.");
  await expect(player.sheet.locator(".heading .news")).toBeInViewport({ ratio: 1 });
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines[0]).toBe("Yukon Solitaire daily, 29 Feb 2024");
  expect(lines[2]).toMatch(/^With help: .*a win shown/);
  expect(lines.at(-1)).toBe(`${player.address}?deal=daily:2024-02-29`);
  const other = await player.inNewTab(new URL(lines.at(-1)).search);
  await other.hasWon();
  await expect(other.page.locator("#victory")).toContainText("Daily, 29 Feb 2024");
});

test("the calendar offers past days and no future one, by touch and by keys @server", async ({ player, page }) => {
  await player.visit();
  await player.choose("Dailies");
  const days = page.locator("#days button");
  await expect(days.last()).toHaveAttribute("aria-current", "date");
  await expect(page.getByRole("button", { name: "Month after" })).toHaveAttribute("aria-disabled", "true");
  const month = await page.locator("#month").textContent();
  await player.press("Month before");
  await expect(page.locator("#month")).not.toHaveText(month);
  await days.nth(1).tap();
  await days.nth(1).press("ArrowDown");
  await expect(days.nth(8)).toBeFocused();
  await player.press("Play");
  await expect(player.title).toHaveText(/^Daily, 9 /);
  await expect(page.locator("#status .badge")).toHaveText("Past day");
});
