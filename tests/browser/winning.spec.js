// Whole games, by each means of input.

import { expect, PHONE, test } from "./fixtures.js";
import { linkTo, recordOf, WIN } from "./games.js";

test("a game is won by mouse, and counted once @server", async ({ player, host, page }) => {
  await player.visit();
  await player.playThrough(WIN, ({ card, target }) => player.drag(card, target));
  await player.hasWon();
  await player.press("Undo");
  await player.press("Redo");
  await player.hasWon();
  await page.reload();
  await player.hasWon();
  expect(JSON.parse(host.run(["stats", "--json"]))).toMatchObject({ played: 1, won: 1, won_without_help: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is won by touch, and the page never scrolls @site", async ({ player, page }) => {
    await player.visit();
    // The finger leaves time between taps, since two quick ones in one place are a double tap.
    await player.playThrough(WIN, async ({ card, target, to }) =>
      to === "f" ? player.finger.tap(await player.at(card)) : player.touchDrag(card, target),
    );
    await player.hasWon();
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.pageTop, visualViewport.scale])).toEqual([
      0, 0, 0, 1,
    ]);
  });
});

test("a game is won by keys and announcements alone @site", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.visit();
  await page.keyboard.press("t");
  await expect(player.announcer).toContainText("Column 2, 1 face down: 5 of hearts, Queen of clubs");
  await player.playThrough(WIN, async ({ card, from, to, load }) => {
    await page.keyboard.press(String(from));
    for (let i = 0; i < load; i++) await page.keyboard.press("ArrowUp");
    await expect(player.card(card)).toBeFocused();
    const [name] = (await player.card(card).getAttribute("aria-label")).split(",");
    await page.keyboard.press("Space");
    await expect(player.announcer.locator("p").last()).toContainText(`Picked up ${name}`);
    await page.keyboard.press(String(to));
    await expect(player.announcer).toContainText(new RegExp(`${name}.* (onto|to|home)|cards go home`));
  });
  await expect(player.announcer).toContainText("You won");
  await expect(page.getByRole("button", { name: "New game" })).toBeFocused();
  expect(await player.announcer.textContent()).not.toMatch(/[♣♦♥♠]/);
});

test("finish wins when it is offered", async ({ player }) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
  await player.press("Finish");
  await player.hasWon();
  await player.press("New game");
  await player.hasMoved(0);
  await player.isSettled();
});
