// Entering a real table in the editor, and playing along with it.

import { expect, PHONE, test } from "./fixtures.js";

const DEAL_ONE = [
  "JD",
  "5H QC QD 5C 7S",
  "KH JS TS 3S 2C",
  "AS QH TD JH 8D",
  "4H 4S 7D QS 8C",
  "TH 6D 6C TC 9C",
  "8S 3D 6S 2H 6H",
].map((column) => column.split(" "));
const SUIT_KEYS = "SHCD";

async function openEditor(player) {
  await player.press("New");
  await player.press("At a real table");
  await expect(player.sheet.getByRole("listbox")).toBeFocused();
}

const placeOf = (player, name) => player.sheet.getByRole("option", { name });

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test("a deal takes two taps a card, and then the coach plays along", async ({ player, page }) => {
    await player.visit("?deal=2");
    await openEditor(player);
    const start = player.sheet.getByRole("button", { name: "Start" });
    await expect(start).toBeInViewport({ ratio: 1 });
    await expect(placeOf(player, "Column 7, card 5")).toBeInViewport({ ratio: 1 });
    const pointsOf = async (keys) => Promise.all((await page.locator(keys).all()).map((key) => player.pointOf(key)));
    await player.isSettled();
    const [ranks, suits] = [await pointsOf(".ranks button"), await pointsOf(".editor .card-choice button")];
    for (const [rank, suit] of DEAL_ONE.flat()) {
      for (const { x, y } of [ranks["A23456789TJQK".indexOf(rank)], suits[SUIT_KEYS.indexOf(suit)]])
        await page.touchscreen.tap(x, y);
    }
    await expect(player.sheet).toContainText("All 52 cards");
    await start.tap();
    await expect.poll(() => player.columns()).toEqual(DEAL_ONE);
    await expect(player.message).toContainText("Hint:");

    await player.card("TS").click();
    await player.hasMoved(1);
    await expect(player.message).toContainText("Hint:");
    await player.card("TH").click();
    await expect(player.sheet).toContainText("column 6");
    await page.keyboard.type("7d");
    await expect(player.sheet).toContainText("It is face up in column 5.");
    await page.keyboard.type("7h");
    await player.message.getByRole("button", { name: "Not the 7 of hearts?" }).press("Enter");
    await player.sheet.getByRole("button", { name: "Ace of clubs" }).press("Enter");
    await expect(player.sheet).toContainText("goes home. Turn over the next card");
    await player.sheet.getByRole("button", { name: "9 of hearts" }).press("Enter");
    await expect.poll(async () => (await player.columns())[5]).toEqual(["9H"]);
    await player.hasMoved(2);
  });
});

test("a half-entered table is kept, and any card can be put right", async ({ player, page }) => {
  await player.visit("?deal=2");
  await openEditor(player);
  await page.keyboard.type("jd 5h qs qd 10c");
  await page.keyboard.press("Escape");
  await page.reload();
  await openEditor(player);
  await expect(placeOf(player, "Column 2, card 4: 10 of clubs")).toBeVisible();

  await placeOf(player, "Queen of spades").click();
  await page.keyboard.type("qc");
  await expect(placeOf(player, "Column 2, card 2: Queen of clubs")).toBeVisible();
  await expect(placeOf(player, "Column 2, card 5")).toHaveAttribute("aria-selected", "true");

  await page.keyboard.type("j");
  await expect(player.sheet.locator(".card-choice [data-used]")).toHaveAccessibleName("Jack of diamonds");
  await page.keyboard.type("d");
  await expect(player.sheet).toContainText("The Jack of diamonds is already in column 1.");
  await expect(placeOf(player, "Jack of diamonds")).toHaveAttribute("data-faulty");
  await player.press("Move it here");
  await expect(placeOf(player, "Column 2, card 5: Jack of diamonds")).toBeVisible();

  await player.press("Start");
  await expect(player.sheet).toContainText("That is 26 of the 52 cards.");
  await player.press("Clear");
  await expect(player.sheet.locator(".filled")).toHaveCount(0);
  await player.sheet.getByRole("button", { name: "Undo" }).press("Enter");
  await expect(player.sheet.locator(".filled")).toHaveCount(5);
});

test("a game of Alaska is entered halfway through with the keys alone", async ({ player, page }) => {
  await player.visit("?deal=2");
  await openEditor(player);
  await player.sheet.getByLabel("Game").selectOption("Alaska");
  await player.sheet.getByRole("listbox").focus();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  // The foundations, from spades to diamonds.
  await press(
    "ArrowUp 9 ArrowUp ArrowRight 7 ArrowUp ArrowRight ArrowRight k ArrowUp ArrowRight ArrowRight ArrowRight k",
  );
  await press("k s Enter");
  await expect(player.sheet).toContainText("That makes 64, and a deck has 52 cards.");
  await press("ArrowLeft + + ArrowRight - ArrowRight - - ArrowRight - - - ArrowRight - - - - ArrowRight - - - - -");
  await press("ArrowRight - - - - - - ArrowRight ArrowRight");
  await page.keyboard.type("8h9hthjhqh");
  await press("ArrowLeft ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown");
  await page.keyboard.type("khts");
  await press("Enter");
  await expect(player.title).toContainText("Alaska");
  await expect
    .poll(() => player.columns())
    .toEqual([["KS"], ["8H", "9H", "TH", "JH", "QH", "KH", "TS"], [], [], [], [], []]);
});

test.describe("in the middle of a game on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test.beforeEach(async ({ player, page }) => {
    await player.visit("?deal=2");
    await openEditor(player);
    await page.keyboard.type(DEAL_ONE.flat().join(""));
    await page.keyboard.press("Enter");
    await expect(player.message).toContainText("Hint:");
    await player.card("TS").click();
    await player.hasMoved(1);
  });

  test("the table is edited as it lies, and the moves stay", async ({ player, page }) => {
    await openEditor(player);
    await expect(placeOf(player, "Column 1, card 2: 10 of spades")).toBeVisible();
    await player.press("New table");
    await expect(player.sheet).toContainText("This starts another game.");
    await player.press("Edit the table");
    await placeOf(player, "4 of hearts").click();
    await page.keyboard.type("9h");
    await player.press("Play on");
    await expect.poll(async () => (await player.columns())[4][0]).toBe("9H");
    await player.hasMoved(1);
    await expect(page.getByText("The table is fixed").first()).toBeAttached();

    await player.press("Menu");
    for (const name of ["why", "rewind", "show-me"])
      await expect(player.sheet.locator(`[data-action="${name}"]`)).toHaveCount(0);
    await player.press("Correct a card");
    await placeOf(player, "9 of hearts").click();
    await page.keyboard.type("4h");
    await player.press("Play on");
    await expect.poll(async () => (await player.columns())[4][0]).toBe("4H");

    await player.card("TH").click();
    await expect(player.sheet).toContainText("column 6");
    await page.keyboard.type("7h");
    await player.hasMoved(2);
    await player.press("Menu");
    await player.press("Correct a card");
    await player.press("Edit the table");
    await expect(placeOf(player, "Column 6, card 1: 7 of hearts")).toBeVisible();
  });

  test("the clock stops while the editor is open @server", async ({ player, page }) => {
    const clockReply = () =>
      page.waitForResponse((response) => response.request().postData()?.includes('"clock"') ?? false);
    const runsAfter = async (act) => {
      const [response] = await Promise.all([clockReply(), act()]);
      return (await response.json()).game.runs_for_ms > 0;
    };
    expect(await runsAfter(() => openEditor(player))).toBe(false);
    expect(await runsAfter(() => page.evaluate(() => window.dispatchEvent(new Event("focus"))))).toBe(false);
    expect(await runsAfter(() => page.keyboard.press("Escape"))).toBe(true);
  });
});
