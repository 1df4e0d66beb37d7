// The review of a game.

import { expect, test } from "./fixtures.js";
import { LOST, linkTo, TAKEN_EIGHT } from "./games.js";

const reviewOf = (page) => page.getByRole("region", { name: "Review" });
const offer = (page, action) => page.locator(`#review [data-offer=${action}]`);

/** The ranks that a point of an arrow lies on. */
const hiddenRanks = (page) =>
  page.evaluate(() => {
    const origin = document.querySelector(".arrows svg").getBoundingClientRect();
    const points = [...document.querySelectorAll(".way path")].flatMap((path) =>
      Array.from({ length: 200 }, (_, i) => path.getPointAtLength((path.getTotalLength() * i) / 199)),
    );
    const isCrossed = (card) => {
      const { left, top, width } = card.getBoundingClientRect();
      const isOnRank = ({ x, y }) => x > 3 && x < width * 0.5 && y > 2 && y < width * 0.35;
      return points.some(({ x, y }) => isOnRank({ x: x + origin.left - left, y: y + origin.top - top }));
    };
    return [...document.querySelectorAll("[data-card]")].filter(isCrossed).map((card) => card.dataset.card);
  });

test("on a small phone the review opens on the lit cards, with few words @site", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.visit(linkTo(TAKEN_EIGHT));
  await player.choose("Review");
  await expect(page.locator(".headline")).toHaveText("Move 4, 7♣ onto 8♦, lost the game. Your 7♠ needed that 8♦.");
  for (const card of ["7C", "8D", "7S"]) await expect(player.card(card)).toHaveAttribute("data-light", "named");
  await expect(page.locator(".way.poor")).toHaveCount(1);
  const words = await reviewOf(page).locator("h2, p, button").allTextContents();
  expect(words.join(" ").split(/\s+/).length).toBeLessThanOrEqual(50);
  expect(await page.locator(".comment").evaluate((node) => node.scrollHeight - node.clientHeight)).toBe(0);
  await page.getByRole("button", { name: /^Accuracy/ }).click();
  await expect(page.locator(".comment")).toContainText("Accuracy starts at 100");
  await page.locator(".entry").last().click();
  await offer(page, "play-on").click();
  await expect(reviewOf(page)).toBeHidden();
  await player.hasMoved(3);
});

test("a long plan is watched whole, under arrows that hide no rank, and taps too many change nothing @server", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.visit(linkTo("Deal: 8\nMoves: TS-JD AC-2H QC-KH"));
  const position = await player.columns();
  await player.choose("Review");
  await offer(page, "watch").click();
  await expect(page.locator(".comment")).toContainText("Step 1 of");
  const count = Number((await page.locator(".comment").textContent()).match(/of (\d+)/)[1]);
  expect(count).toBeGreaterThan(5);
  const [earlier, next] = [await offer(page, "earlier").boundingBox(), await offer(page, "why-next").boundingBox()];
  const tap = ({ x, y, width, height }) => page.mouse.click(x + width / 2, y + height / 2);
  await tap(earlier);
  for (let step = 1; step <= count; step++) {
    await expect(page.locator(".comment")).toContainText(`Step ${step} of ${count}`);
    await expect(page.locator(".way")).toHaveCount(1);
    await expect.poll(() => hiddenRanks(page)).toEqual([]);
    await tap(next);
  }
  await tap(next);
  await expect(page.locator(".comment")).toContainText("can still be won");
  await page.keyboard.press("Escape");
  await expect.poll(() => player.columns()).toEqual(position);
});

test("a better move is tried on the review's table @server", async ({ player, page }) => {
  await player.visit(linkTo(TAKEN_EIGHT));
  await player.choose("Review");
  await offer(page, "try-better").click();
  await expect(page.locator(".comment")).toContainText("Find a better move");
  await player.card("7C").click();
  await expect(page.locator(".comment")).toContainText("the move that you played");
  await player.card("7S").click();
  await expect(page.locator(".comment")).toContainText("Yes!");
  await page.keyboard.press("Escape");
  await player.hasMoved(4);
});

test("a past game's review returns to its list, and the game in play is untouched @site", async ({ player, page }) => {
  await player.visit();
  await player.card("5C").click();
  await player.hasMoved(1);
  await player.visit("?deal=2");
  const position = await player.columns();
  await player.choose("Statistics");
  const row = player.sheet.getByRole("listitem").filter({ hasText: "Deal 1" });
  await row.getByRole("button", { name: "Review" }).click();
  await expect(player.sheet).toContainText("helped");
  await row.getByRole("button", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "Review · Deal 1" })).toContainText("can still win");
  await expect.poll(() => player.columns()).not.toEqual(position);
  await page.keyboard.press("Escape");
  await expect(row).toBeVisible();
  await page.keyboard.press("Escape");
  await expect.poll(() => player.columns()).toEqual(position);
});

test("an earlier try is reviewed too @server", async ({ player, page }) => {
  await player.visit(linkTo(LOST.record));
  await page.keyboard.press("b");
  await player.hasMoved(LOST.losingMove - 1);
  await player.choose("Review");
  await player.press("See that try");
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(LOST.length));
  await player.press("Moments");
  await player.press("Back to the game as it stands");
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(LOST.losingMove - 1));
});

test("a review whose request fails says so, and can be asked for again @server", async ({ player, page }) => {
  await player.visit(linkTo(TAKEN_EIGHT));
  const error = { code: "no-such-game", message: "That game is gone." };
  await page.route("**/api", (route) =>
    route.request().postDataJSON()?.command === "review-line"
      ? route.fulfill({ json: { ok: false, error } })
      : route.continue(),
  );
  await player.choose("Review");
  await expect(page.locator("#message")).toHaveText(error.message);
  await page.unroute("**/api");
  await player.choose("Review");
  await expect(reviewOf(page)).toBeVisible();
});

test("the keys step through a review, turn it face up and read it out @server", async ({ player, page }) => {
  await player.visit(linkTo(TAKEN_EIGHT));
  await player.hasMoved(4);
  await page.keyboard.press("v");
  await expect(player.announcer).toContainText("lost the game");
  await page.keyboard.press("ArrowLeft");
  await expect(player.announcer).toContainText(/Move 3: queen of spades/i);
  await page.getByRole("slider").fill("1");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^Move 2/);
  await page.keyboard.press("f");
  await expect(page.locator("#table .back")).toHaveCount(0);
  await page.keyboard.press("t");
  await expect(player.announcer).toContainText("(face down in column 7)");
  await page.keyboard.press("f");
  await expect(page.locator(".peek")).toHaveCount(0);
});
