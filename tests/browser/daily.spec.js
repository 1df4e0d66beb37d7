// The calendar of dailies, and a result's way from a win to a friend.

import { askEngine } from "./engine.js";
import { expect, PHONE, test } from "./fixtures.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

test("a won daily is in the calendar, and its shared link opens it won", async ({ player, page }) => {
  await player.visit("?deal=daily:2024-02-29");
  const [, { solution }] = await askEngine(player, { command: "resume" }, { command: "solution" });
  await askEngine(player, { command: "resume" }, ...solution.map((move) => ({ command: "move", move })));
  await page.reload();
  await expect(player.message).toContainText("A late win");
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

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("the page says when its day ends, on a night when the clocks change @server", async ({ player, page }) => {
    await page.clock.setFixedTime(new Date("2027-03-14T00:30-05:00"));
    const asked = page.waitForRequest((request) => request.postData()?.includes('"midnight"') ?? false);
    await player.visit();
    const midnight = Date.parse("2027-03-15T00:00-04:00");
    expect((await asked).postDataJSON()).toMatchObject({ utc_offset: -300, midnight });
  });
});

test("a tab that stays open turns over to the next day @server", async ({ player, page }) => {
  // The engine's clock cannot be set from here, so the tab crosses the date line instead.
  const liveAt = (minutes) => page.evaluate(`Date.prototype.getTimezoneOffset = () => ${-minutes}`);
  await page.clock.install();
  await player.visit("?deal=1");
  await liveAt(-720);
  await player.press("New");
  await player.press("Today's deal");
  await expect(player.title).toContainText("Daily");
  const [, { solution }] = await askEngine(player, { command: "resume" }, { command: "solution" });
  const moves = solution.map((move) => ({ command: "move", move, utc_offset: -720 }));
  await askEngine(player, { command: "resume" }, ...moves);
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(player.message).toContainText("The next daily comes at midnight");

  await liveAt(720);
  await page.clock.fastForward(60_000);
  await expect(player.message).toContainText("Today's daily is ready.");
  await player.choose("Dailies");
  await expect(page.locator('#days [aria-current="date"]')).toHaveAttribute("aria-pressed", "true");
});
