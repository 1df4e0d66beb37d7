// Taps, drags and the picture that they leave.

import { expect, PHONE, test } from "./fixtures.js";
import { LONG_COLUMN, linkTo, recordOf, smallBoard, WIN } from "./games.js";

test("a click on a buried card's strip moves it with its load", async ({ player }) => {
  await player.visit();
  await player.card("5C").click();
  await player.hasMoved(1);
  expect((await player.columns())[6].slice(-3)).toEqual(["6H", "5C", "7S"]);
});

test("a double click plays one move @site", async ({ player }) => {
  await player.visit(linkTo("Foundations: 9C 9D 9H 9S\nJC TC\nQC KC TD\nJD QD KD\nTH JH QH KH\nTS JS QS KS\n-\n-"));
  await player.choose("Settings");
  await player.tick("Send safe cards home", false);
  await player.press("Close");
  // The clicks carry their own times, so a slow machine cannot part them.
  const mouse = await player.page.context().newCDPSession(player.page);
  const click = { ...(await player.pointOf('[data-card="TC"]')), button: "left", timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2]) {
    await mouse.send("Input.dispatchMouseEvent", { ...click, clickCount, type: "mousePressed" });
    await mouse.send("Input.dispatchMouseEvent", { ...click, clickCount, type: "mouseReleased" });
    await player.hasMoved(1);
  }
  await player.press("Undo");
  await player.hasMoved(0);
});

test("a refused drop says why and goes back @server", async ({ player }) => {
  await player.visit();
  const before = await player.columns();
  await player.drag("8D", '[data-card="6H"]');
  await expect(player.message).toHaveText("8♦ needs a black 9.");
  await expect(player.announcer).toContainText("8 of diamonds needs a black 9.");
  await player.isSettled();
  expect(await player.columns()).toEqual(before);
});

test("a drop beside a column where the card fits counts as on it @site", async ({ player, page }) => {
  await player.visit();
  const [from, near, host] = await Promise.all(
    ["5C", "9C", "6H"].map((card) => player.pointOf(`[data-card="${card}"]`)),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(near.x * 0.6 + host.x * 0.4, host.y + 200, { steps: 2 });
  await page.mouse.up();
  await player.hasMoved(1);
});

test("picking a card shows where it can go and its buried hosts, and Escape cancels @site", async ({
  player,
  page,
}) => {
  await player.visit();
  const [from, to] = await Promise.all(["5C", "6H"].map((card) => player.pointOf(`[data-card="${card}"]`)));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await expect(player.card("6H")).toHaveAttribute("data-light", "target");
  await expect(player.card("6D")).toHaveAttribute("data-light", "host");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await player.isSettled();
  await player.hasMoved(0);
});

test("a card picked up without a drag goes where the next click says @site", async ({ player }) => {
  await player.visit(linkTo(smallBoard("QC", "QD")));
  await player.card("KS").click({ button: "right" });
  await expect(player.announcer).toContainText("Picked up King of spades");
  await player.page.getByRole("button", { name: "Column 7, empty" }).click();
  await expect(player.announcer).toContainText("King of spades to column 7");
});

test("after a burst of moves, undos and redos, the picture is the position @server", async ({ player, page }) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 9))));
  const before = await player.columns();
  for (const key of "uuuuurruuurrr0rrrrrrrrrr") await page.keyboard.press(key);
  await expect(player.message).toHaveText("There is nothing to redo.");
  await player.isSettled();
  expect(await player.columns()).toEqual(before);
  await expect(page.locator(".card")).toHaveCount(52);
});

test("the page is the same whichever cards lie face down @site", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const pictures = [];
  for (const board of [smallBoard("QC", "QD"), smallBoard("QD", "QC")]) {
    await page.goto("about:blank");
    await player.visit(linkTo(board));
    await page.locator(".back").first().click();
    pictures.push(await page.locator("#table").innerHTML());
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  }
  expect(pictures[0]).toBe(pictures[1]);
  expect(pictures[0]).not.toMatch(/QC|QD|Queen of clubs|Queen of diamonds/);
});

test("on a board from a real table, the player names the card that turns up @server", async ({ player }) => {
  await player.visit(linkTo(smallBoard("??", "??")));
  await player.drag("QS", '[data-card="KH"]');
  await expect(player.sheet.locator(".card-choice button")).toHaveCount(2);
  await player.press("Queen of diamonds");
  await expect(player.announcer).toContainText("Queen of diamonds turns over");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag that the system cancels goes back @site", async ({ player }) => {
    await player.visit();
    await player.touchDrag("5C", '[data-card="6H"]', "touchCancel");
    await player.isSettled();
    await player.hasMoved(0);
  });
});

for (const setting of [undefined, "Larger words and cards", "Left-handed layout"]) {
  test(`every card of a 46-card column can be read and picked at any size: ${setting ?? "as it comes"} @site`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.visit(linkTo(LONG_COLUMN));
    if (setting) await player.switchOn(setting);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [820, 1180],
      [1280, 720],
      [3840, 2160],
    ]) {
      await page.setViewportSize({ width, height });
      const unreadable = (cards) =>
        cards
          .filter((card) => {
            const { left, right, top, bottom, height } = card.querySelector(".mark").getBoundingClientRect();
            const corners = [
              [left, top],
              [right - 1, bottom - 1],
            ];
            return height < 12 || corners.some(([x, y]) => document.elementFromPoint(x, y) !== card);
          })
          .map((card) => card.dataset.card);
      await expect(page.locator("[data-card]")).toHaveCount(52);
      await expect.poll(() => page.locator("[data-card]").evaluateAll(unreadable), `${width}×${height}`).toEqual([]);
    }
  });
}
