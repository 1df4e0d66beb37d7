// Hints, verdicts, the way back, the winning line and the review.

import { expect, test } from "./fixtures.js";
import { LOST, linkTo, recordOf, STUCK, TWO_STEPS, WIN } from "./games.js";

test("a hint says where to look, then the move, which a tap on its card plays", async ({ player, page }) => {
  await player.visit();
  await player.press("Hint");
  await expect(page.locator(".back[data-light=goal]")).toHaveCount(1);
  await expect(page.locator("[data-light=advised]")).toHaveCount(0);
  await player.press("Hint");
  await expect(player.message).toContainText(/Hint: .+ onto .+\. \w+/);
  await expect(page.locator("[data-light=target]")).toHaveCount(1);
  await page.locator("[data-light=advised]").click();
  await player.hasMoved(1);
  await player.press("Undo");
  await player.hasMoved(0);
  await player.press("Hint");
  await player.press("Play it");
  await player.hasMoved(1);
});

test("a plan is numbered arrows that can be stepped through @site", async ({ player, page }) => {
  await player.visit(linkTo(TWO_STEPS));
  for (const name of ["Hint", "Show the move", "Whole plan"]) await player.press(name);
  await expect(page.locator(".arrow.current")).toHaveText("1");
  await expect(page.locator(".arrow")).toContainText(["2", "1"]);
  await player.press("Next step");
  await expect(page.locator(".arrow.current")).toHaveText("2");
  await player.hasMoved(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".arrow")).toHaveCount(0);
});

test("Why? follows a no, and shows every card that it names until it is put away @site", async ({ player, page }) => {
  await player.visit(linkTo(STUCK));
  await player.press("Why?");
  await expect(page.locator(".prompt")).toHaveAttribute("data-tone", "why");
  const told = (await page.locator(".prompt p").textContent()).match(/(10|[2-9AJQK])[♣♦♥♠]/g);
  const lit = await page
    .locator("[data-light=named]")
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card ?? dataset.peek));
  const printed = ([rank, suit]) => rank.replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(suit)];
  expect(lit.map(printed)).toEqual(expect.arrayContaining(told));
  await expect(page.locator(".peek")).not.toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".peek, [data-peek]")).toHaveCount(0);
});

test("on a small phone the review fills in, is read whole, and shows the table face up @site", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.visit(linkTo(LOST.record));
  await player.choose("Review");
  const summary = page.locator(".summary");
  await expect(summary).toContainText(/Accuracy \d+/);
  await expect(page.locator(".scale span")).toHaveText(["100%", "50%", "0%"]);
  await expect(page.locator(".graph .line-winnable")).toHaveCount(1);
  expect(await summary.textContent()).not.toMatch(/[♣♦♥♠]-/);
  for (const part of await summary.locator("p:visible, .entry").all()) {
    await part.scrollIntoViewIfNeeded();
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }
  await page.locator("[data-moment=lost]").click();
  await expect(page.locator(".arrow.current")).toHaveText("1");
  const backs = await page.locator(".back").count();
  await player.press("Face up");
  await expect(page.locator(".peek")).toHaveCount(backs);
  await player.press("Close");
  await expect(page.locator(".peek, .arrow")).toHaveCount(0);
});

test("a line that was taken back is reviewed too @server", async ({ player, page }) => {
  await player.visit(linkTo(LOST.record));
  await page.keyboard.press("b");
  await player.hasMoved(LOST.losingMove - 1);
  await player.choose("Review");
  await page.getByRole("button", { name: `lost by move ${LOST.losingMove}` }).click();
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(LOST.length));
  await player.press("Back to the line played");
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(LOST.losingMove - 1));
});

test("the statistics draw accuracy over time, and the help has the strategy guide @server", async ({
  player,
  page,
}) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 3))));
  await player.playThrough(WIN.slice(3, 6), ({ card, target }) => player.drag(card, target));
  await player.press("New");
  await player.press("Deal");
  await player.hasMoved(0);
  // The game is graded in the background.
  await expect(async () => {
    await player.choose("Statistics");
    await player.sheet.locator(".totals").waitFor();
    const readings = await page.locator(".accuracy").evaluateAll((charts) => charts.map((chart) => chart.ariaLabel));
    await player.press("Close");
    expect(readings).toEqual([expect.stringMatching(/: \d+$/)]);
  }).toPass({ timeout: 60_000 });
  await player.choose("How to play");
  await player.sheet.getByText("Think of the twin").click();
  await expect(player.sheet.getByText("last free host")).toBeVisible();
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
