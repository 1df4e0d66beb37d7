// A phone's table does just what the hand meant.

import { expect, test } from "./fixtures.js";
import { gameOf, LOST, linkTo, recordOf, WIN } from "./games.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

const buttonOf = (page, name) => page.getByRole("button", { name, exact: true }).last();

test("a tap that slides plays the card that it came down on @site", async ({ player }) => {
  await player.visit();
  for (const slide of [
    { x: 8, y: 0 },
    { x: 0, y: 14 },
    { x: -17, y: -17 },
  ]) {
    await player.finger.tap(await player.at("5C"), { slide });
    await player.hasMoved(1);
    expect((await player.columns())[6].slice(-2)).toEqual(["5C", "7S"]);
    await player.page.keyboard.press("u");
    await player.hasMoved(0);
  }
});

test("a resting thumb neither plays nor stops a drag, a tap or a button @site", async ({ player, page }) => {
  await player.visit();
  const { finger } = player;
  const rests = [await player.at("TS"), { x: 20, y: 560 }, await player.pointOf(buttonOf(page, "New"))];
  for (const rest of rests) {
    await finger.press(rest, { id: 1 });
    await player.touchDrag("5C", '[data-card="6H"]');
    await player.hasMoved(1);
    await finger.tap(await player.pointOf(buttonOf(page, "Undo")));
    await player.hasMoved(0);
    await finger.tap(await player.at("5C"));
    await player.hasMoved(1);
    await finger.lift({ id: 1, after: 1500 });
    await page.keyboard.press("u");
    await player.hasMovedOnly(0);
  }
});

test("a double tap on a card plays one move @server", async ({ player }) => {
  await player.visit("?deal=172");
  await player.finger.doubleTap(await player.at("QS"), () => player.hasMoved(1));
  await player.hasMovedOnly(1);
});

test("a double tap on a button acts once, and not on what comes to lie there @site", async ({ player, page }) => {
  const twice = async (name, between) => player.finger.doubleTap(await player.pointOf(buttonOf(page, name)), between);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.visit(linkTo(recordOf(WIN.slice(0, 40))));
  await twice("Menu", () => player.sheet.waitFor());
  await expect(player.sheet).toHaveAccessibleName("Menu");
  await twice("Review", () => page.getByRole("slider").waitFor());
  await expect(page.locator("#review [data-offer=watch]")).toBeVisible();
  await page.getByRole("slider").fill("38");
  await twice("Play on", () => player.hasMoved(38));
  await expect(player.sheet).toBeHidden();

  await player.press("Can I win?");
  await player.offers().first().waitFor();
  // No move is shown while a finger is on the table.
  await player.finger.press({ x: 200, y: 96 }, { id: 1 });
  await twice(await player.offers().first().textContent(), () => buttonOf(page, "Pause").waitFor());
  await player.finger.tap(await player.pointOf(buttonOf(page, "Pause")));
  await buttonOf(page, "Go on").waitFor();
  await player.finger.lift({ id: 1, after: 1000 });
  await player.hasMovedOnly(38);
  await twice("Undo");
  await player.hasMovedOnly(36);
});

test("a tap on the dimmed table only closes the sheet @site", async ({ player, page }) => {
  await player.visit("?deal=172");
  for (const name of ["Menu", "New"]) {
    await player.finger.tap(await player.pointOf(buttonOf(page, name)));
    await player.sheet.waitFor();
    await player.finger.tap(await player.at("7H"));
    await expect(player.sheet).toBeHidden();
  }
  await player.hasMovedOnly(0);
});

test("a touch is not drawn to the card that the keys are on @site", async ({ player, page }) => {
  const moves = `6C-7D QD-KS 2H-3C 8S-9H TD-JC 6C-7H 3H-4S 3H-4C 6C-7D 6C-7H AS-2H 6H-7C 3H-4S 9H-TC JC-QD 6C-7D QD-KC
    3H-4C 2S-3H 3H-4S AS-2D 3S-4H`;
  await player.visit(gameOf(4, moves));
  await player.press("Hint");
  await player.press("Show the move");
  await expect(player.message).toContainText("Hint:");
  const advised = await page.locator("[data-light=advised]").getAttribute("data-card");
  const column = (await player.columns()).find((cards) => cards.includes(advised));
  for (const card of ["7D", ...column.filter((_, i) => Math.abs(i - column.indexOf(advised)) === 1)]) {
    await player.finger.press(await player.at(card));
    await expect(page.locator("[data-light=picked]")).toHaveAttribute("data-card", card);
    await player.finger.lift({ ending: "touchCancel" });
  }
});

test("a toolbar tap just after a quick drag is taken @site", async ({ player, page }) => {
  await player.visit();
  const undo = await player.pointOf(buttonOf(page, "Undo"));
  await player.touchDrag("5C", '[data-card="6H"]');
  await player.finger.tap(undo, { after: 40 });
  await expect(buttonOf(page, "Redo")).toBeEnabled();
  await player.hasMoved(0);
});

test("New game takes no tap and no key until it can be seen @site", async ({ player, page }) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.keyboard.press("1");
  await page.keyboard.press("e");
  await page.locator("#victory button").waitFor({ state: "attached" });
  await player.finger.tap(await player.pointOf("#victory button"));
  await page.keyboard.press("Enter");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 10 });
  await expect(buttonOf(page, "New game")).toBeFocused();
  await expect(player.title).toHaveText("Deal 1");
});

test("a drop on a column where the host is covered says so @server", async ({ player }) => {
  await player.visit("?deal=172");
  await player.touchDrag("7D", '[data-card="8S"]');
  await expect(player.message).toContainText("8♠ has cards on top");
  await player.isSettled();
});

test("a long press picks a card up, and the next tap places it @site", async ({ player }) => {
  await player.visit();
  await player.finger.tap(await player.at("5C"), { lasting: 700 });
  await expect(player.card("5C")).toHaveAttribute("data-light", "picked");
  await player.finger.tap(await player.at("6H"));
  await player.hasMoved(1);
});

test("a screen reader's click plays the card that it names @site", async ({ player }) => {
  await player.visit();
  await player.card("5C").evaluate((card) => card.click());
  await player.hasMoved(1);
});

test("a tap on the table leaves what stands, and its buttons @site", async ({ player, page }) => {
  const stands = async () => {
    const prompt = page.locator(".prompt");
    await player.offers().first().waitFor();
    const before = await prompt.textContent();
    await player.finger.tap({ x: 200, y: 96 });
    await player.finger.tap(await player.pointOf("[data-card]:not(.home, [aria-label*='can move'])"));
    await page.locator(".news").waitFor();
    await expect(prompt).toHaveText(before);
  };
  await player.visit(linkTo(LOST.record));
  await player.press("Can I win?");
  await expect(player.message).toContainText("can no longer be won");
  await stands();
  await page.locator("[aria-label*='can move']").first().click();
  await expect(page.locator(".prompt")).toBeHidden();
  await player.visit("?deal=2");
  await stands();
  await player.choose("Show me a win");
  await player.press("Pause");
  await buttonOf(page, "Go on").waitFor();
  await stands();
});

test("after a long press, a tap on another card that can move plays it @site", async ({ player }) => {
  await player.visit();
  await player.finger.tap(await player.at("5C"), { lasting: 3500 });
  await expect(player.card("5C")).toHaveAttribute("data-light", "picked");
  await player.finger.tap(await player.at("TS"));
  await player.hasMoved(1);
  expect((await player.columns())[1]).toContain("5C");
});

test("a King that has a column of its own is not moved to an empty one @server", async ({ player }) => {
  await player.visit(gameOf(18, "2H-3S 4C-5H 8C-9D 8H-9S QD-KS KS-E 9C-TD JS-QH"));
  const before = await player.columns();
  await player.touchDrag("KS", `[data-column="${before.findIndex((cards) => cards.length === 0) + 1}"]`);
  await expect(player.message).toContainText("K♠ already has a column of its own.");
  await player.isSettled();
  expect(await player.columns()).toEqual(before);
});
