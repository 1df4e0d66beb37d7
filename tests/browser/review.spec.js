// The review of a game.

import { expect, test } from "./fixtures.js";
import { LOST, linkTo, TAKEN_EIGHT } from "./games.js";

const isFilledIn = (page) => expect(page.locator(".chances")).toHaveAttribute("aria-busy", "false");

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
  await expect(review.getByRole("slider")).toHaveAttribute("aria-valuetext", new RegExp(`move ${LOST.losingMove + 1}`));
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
  const row = player.sheet.getByRole("listitem").filter({ hasText: "Deal 1" });
  await row.getByRole("button", { name: "Review" }).click();
  await expect(player.sheet).toContainText("Choose Review again");
  await row.getByRole("button", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "Review · Deal 1" })).toContainText("can still be won");
  await expect.poll(() => player.columns()).not.toEqual(position);
  await page.keyboard.press("Escape");
  await expect.poll(() => player.columns()).toEqual(position);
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
  const backs = await page.locator(".back, .peek").count();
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

test("the review opens before its grades are in, and they leave the player's place alone @server", async ({
  player,
  page,
}) => {
  await player.visit(linkTo(LOST.record));
  let letThrough;
  const isLetThrough = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route("**/api", async (route) => {
    if (route.request().postDataJSON()?.command === "review-line") await isLetThrough;
    await route.continue();
  });
  await player.choose("Review");
  await expect(page.locator(".summary")).toContainText(`Move ${LOST.losingMove}`);
  await expect(page.locator(".graph .turn")).toHaveCount(1);
  await page.getByRole("slider").fill("3");
  const comment = page.locator(".comment");
  await expect(comment).toContainText("move 4");
  await expect(comment).not.toContainText("%");
  letThrough();
  await expect(comment).toContainText(/move 4.+\d%/);
  await expect(page.getByRole("slider")).toHaveValue("3");
  await expect(page.getByRole("slider")).toBeFocused();
});

test("a bad choice leads to its place, with the move played and a better plan @server", async ({ player, page }) => {
  await player.visit(linkTo(LOST.record));
  await player.choose("Review");
  const moment = page.locator("[data-moment=choice]").first();
  const [, number] = (await moment.textContent()).match(/^Move (\d+)/);
  await moment.click();
  await expect(moment).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".comment")).toContainText(new RegExp(`move ${number}:.+chance fell.+Better:`));
  await expect(page.locator(".arrows .played")).toHaveCount(1);
  await expect(page.locator(".arrow.current")).toHaveText("1");
  await expect(page.locator(".graph .line-choice.dot")).toHaveCount(1);
});

test("a winning plan is drawn on to face-down cards, and many cases offer no cards to show @server", async ({
  player,
  page,
}) => {
  await player.visit(linkTo("Deal: 8\nMoves: TS-JD AC-2H QC-KH"));
  await player.choose("Review");
  await isFilledIn(page);
  await expect(page.locator(".arrows .arrow")).toHaveCount(5);
  await expect(page.locator("[data-peek]").first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Turning point" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Show the cards" })).toHaveCount(0);
});

test("a reason's cases are stepped through on the table, each with its own cards @server", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.visit(linkTo(TAKEN_EIGHT));
  await player.choose("Review");
  await player.press("Show the cards");
  await expect(player.card("7S")).toHaveAttribute("data-light", "named");
  await player.press("Step through it");
  await player.press("Next");
  const comment = page.locator(".comment");
  await expect(comment).toContainText("Case 2 of 3");
  expect(await comment.evaluate((node) => node.scrollHeight - node.clientHeight)).toBe(0);
  await expect(player.announcer).toContainText("Case 2 of 3");
  await expect(player.card("7S")).not.toHaveAttribute("data-light");
  await expect(page.locator("[data-peek='2D']")).toHaveAccessibleName(/diamonds \(face down in column 3\)/i);
  await player.press("Previous move");
  await expect(comment).toContainText("would have kept the win");
  await expect(page.locator("[data-light=named], .peek")).toHaveCount(0);
});

test("the keys step through a review, turn it face up and read it out, wherever the focus is @server", async ({
  player,
  page,
}) => {
  await player.visit(linkTo(TAKEN_EIGHT));
  await player.hasMoved(4);
  await page.keyboard.press("v");
  await isFilledIn(page);
  const slider = page.getByRole("slider");
  await page.keyboard.press("ArrowLeft");
  await expect(slider).toHaveAttribute("aria-valuetext", /^Can be won. Next, move 3: queen of spades/i);
  await page.getByRole("button", { name: "Close" }).focus();
  await page.keyboard.press("ArrowLeft");
  await expect(slider).toHaveValue("1");
  await expect(player.announcer).toContainText("Next, move 2");
  await page.keyboard.press("f");
  await expect(page.locator("#table .back")).toHaveCount(0);
  await page.keyboard.press("t");
  await expect(player.announcer).toContainText("(face down in column 7)");
  await page.keyboard.press("f");
  await expect(page.locator(".peek")).toHaveCount(0);
});
