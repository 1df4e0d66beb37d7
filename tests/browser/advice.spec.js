// Hints, verdicts, the way back, the winning line and the review.

import { expect, test } from "./fixtures.js";
import { LOST, linkTo, recordOf, WIN } from "./games.js";

test("a hint lights a card with a reason, and a tap on that card plays it", async ({ player, page }) => {
  await player.visit();
  await player.press("Hint");
  await expect(player.message).toContainText(/Hint: .+ onto .+\. \w+/);
  const advice = (await player.message.textContent()).match(/Hint: (\S+) onto (\S+)\./);
  await expect(page.locator("[data-light=target]")).toHaveCount(1);
  await page.locator("[data-light=advised]").click();
  await player.hasMoved(1);
  await player.press("Undo");
  await expect(player.announcer).toContainText("Took back");
  await player.press("Hint");
  await expect(player.message).toContainText(advice[0]);
  await player.press("Play it");
  await player.hasMoved(1);
});

test("a lost game says so, and the way back leads to a winnable one", async ({ player }) => {
  await player.visit(linkTo(LOST.record));
  await player.press("Can I win?");
  await expect(player.message).toContainText("can no longer be won");
  await player.press("Take me back");
  await player.hasMoved(LOST.losingMove - 1);
  await player.press("Can I win?");
  await expect(player.message).toContainText("you can still win");
});

test("the winnable sign follows the position @site", async ({ player, page }) => {
  await player.visit(linkTo(LOST.record));
  await player.choose("Settings");
  await player.sheet.getByLabel("Winnable sign").check();
  await player.press("Close");
  await expect(page.locator(".lamp")).toHaveText("Not winnable");
  await player.choose("Restart");
  await expect(page.locator(".lamp")).toHaveText("Winnable");
});

test("a winning line is played out, and counts as a win with help @server", async ({ player, page }) => {
  await page.clock.install({ time: 0 });
  await player.visit(linkTo(recordOf(WIN.slice(0, -6))));
  await page.clock.pauseAt(3_600_000);
  await player.choose("Show me a win");
  await player.press("Pause");
  await player.press("Next move");
  await player.hasMoved(WIN.length - 5);
  await player.press("Go on");
  await page.clock.resume();
  await player.hasWon();
  await player.choose("Statistics");
  await expect(page.locator("[data-stat=won_with_help]")).toHaveText("1");
});

test("the review names the losing move, steps through the game and plays on", async ({ player, page }) => {
  await player.visit();
  const start = await player.columns();
  await player.visit(linkTo(LOST.record));
  await player.hasMoved(LOST.length);
  await player.choose("Review");
  const review = page.getByRole("region", { name: "Review" });
  await expect(review).toContainText(new RegExp(`Move ${LOST.losingMove}, .+ lost the game`));
  await expect(page.locator("[data-light=advised]")).toHaveCount(1);
  await player.press("Next move");
  await expect(review.locator(".caption")).toContainText(`move ${LOST.losingMove + 1}`);
  await review.getByRole("slider").press("Home");
  await expect.poll(() => player.columns()).toEqual(start);
  await player.press("Turning point");
  await player.press("Play on from here");
  await expect(review).toBeHidden();
  await player.hasMoved(LOST.losingMove - 1);
});

test("a past game is reviewed from the statistics, and the game in play is untouched @site", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.card("5C").click();
  await player.hasMoved(1);
  await player.visit("?deal=2");
  const position = await player.columns();
  await player.choose("Statistics");
  await player.sheet
    .getByRole("listitem")
    .filter({ hasText: "Deal 1" })
    .getByRole("button", { name: "Review" })
    .click();
  await expect(page.getByRole("region", { name: "Review · Deal 1" })).toContainText("can still be won");
  await expect.poll(() => player.columns()).not.toEqual(position);
  await page.keyboard.press("Escape");
  await expect.poll(() => player.columns()).toEqual(position);
});

test("a chosen difficulty is kept, and gives a winnable deal", async ({ player, page }) => {
  await player.visit();
  await player.press("New");
  await player.sheet.getByLabel("Easy").check();
  await player.press("Deal");
  await expect(page.locator("#status .name")).not.toHaveText("Deal 1");
  await player.press("Can I win?");
  await expect(player.message).toContainText("you can still win");
  await player.visit("");
  await player.press("New");
  await expect(player.sheet.getByLabel("Easy")).toBeChecked();
});
