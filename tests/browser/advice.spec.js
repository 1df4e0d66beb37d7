// Hints, verdicts, reasons, the way back and the winning line.

import { expect, test } from "./fixtures.js";
import { LOST, linkTo, recordOf, STUCK, TAKEN_EIGHT, TWO_STEPS, WIN } from "./games.js";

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
  await expect(page.locator(".way")).toHaveCount(1);
  await expect(page.locator(".arrow").first()).toHaveText("2");
  await player.press("Next step");
  await expect(player.message).toContainText("Step 2 of");
  const { x, y, width, height } = await page.locator("[data-offer=earlier]").boundingBox();
  for (const _ of [1, 2, 3]) await page.mouse.click(x + width / 2, y + height / 2);
  await expect(player.message).toContainText("Step 1 of");
  await player.hasMoved(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".arrow, .way")).toHaveCount(0);
});

test("Why? follows a no, and shows every card that it names until it is put away @site", async ({ player, page }) => {
  await player.visit(linkTo(STUCK));
  await player.press("Why?");
  await page.locator("[data-offer=why-next]").click();
  await expect(page.locator(".comment")).toContainText("stuck for good");
  const told = (await page.locator(".comment").textContent()).match(/(10|[2-9AJQK])[♣♦♥♠]/g);
  const lit = await page
    .locator("[data-light=named]")
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.card ?? dataset.peek));
  const printed = ([rank, suit]) => rank.replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(suit)];
  expect(lit.map(printed)).toEqual(expect.arrayContaining(told));
  await expect(page.locator(".peek")).not.toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".peek, [data-peek]")).toHaveCount(0);
});

test("on a small phone a long reason and each of its cases is whole, and covers no card @server", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.visit(linkTo(TAKEN_EIGHT));
  await player.press("Can I win?");
  await player.press("Why?");
  for (const words of ["needed that", "Sooner or later", "If you play", "If you play"]) {
    if (words !== "needed that") await page.locator("[data-offer=why-next]").click();
    const text = page.locator(".comment p");
    await expect(text).toContainText(words);
    await expect(text).toBeInViewport({ ratio: 1 });
    const foot = (cards) => Math.max(...cards.map((card) => card.getBoundingClientRect().bottom));
    await expect(page.locator("[data-light=named]")).not.toHaveCount(0);
    expect(await page.locator("[data-light=named]").evaluateAll(foot)).toBeLessThanOrEqual(
      (await text.boundingBox()).y,
    );
  }
});

test("the statistics draw accuracy over time @server", async ({ player, page }) => {
  await player.visit();
  await player.playThrough(WIN.slice(0, 6), ({ card, target }) => player.drag(card, target));
  await player.press("New");
  await player.press("Deal");
  await player.hasMoved(0);
  // The game is graded in the background.
  await expect(async () => {
    await player.choose("Statistics");
    await player.sheet.getByText("All figures").click();
    const readings = await page.locator(".accuracy").evaluateAll((charts) => charts.map((chart) => chart.ariaLabel));
    await player.press("Close");
    expect(readings).toEqual([expect.stringMatching(/: \d+$/)]);
  }).toPass({ timeout: 60_000 });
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
  await player.switchOn("Show whether I can still win");
  await expect(page.locator(".lamp")).toHaveText("Cannot be won");
  await player.choose("Restart");
  await expect(page.locator(".lamp")).toHaveText("Can be won");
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

test("a chosen difficulty is kept, and gives a winnable deal", async ({ player, page }) => {
  await player.visit();
  await player.press("New");
  await player.tick("Easy");
  await player.press("Deal");
  await expect(page.locator("#status .name")).not.toHaveText("Deal 1");
  await player.press("Can I win?");
  await expect(player.message).toContainText("This peeks at the hidden cards");
  await player.press("Peek");
  await expect(player.message).toContainText("you can still win");
  await player.visit("");
  await player.press("New");
  await expect(player.sheet.getByLabel("Easy")).toBeChecked();
});
