// Playing along on a phone, as someone who holds the real cards does.

import { expect, PHONE, test } from "./fixtures.js";

test.use({ ...PHONE, viewport: { width: 390, height: 740 } });

/** The face-up cards of deal 1, and of one whose third column ends in an Ace. */
const DEAL = "JD 5HQCQD5C7S KHJSTS3S2C ASQHTDJH8D 4H4S7DQS8C TH6D6CTC9C 8S3D6S2H6H";
const WITH_ACE = DEAL.replace("2C", "AC");

async function openEditor(player, game) {
  await player.press("New");
  if (game) await player.tick(game);
  await player.press("At a real table");
  await expect(player.sheet.getByRole("listbox")).toBeFocused();
}

/** One touch starts, though the cards were typed. */
async function enter(player, cards) {
  await player.page.keyboard.type(cards);
  await expect(player.sheet).toContainText("All 52 cards");
  await player.isSettled();
  const { x, y } = await player.pointOf(player.sheet.getByRole("button", { name: "Start" }));
  await player.page.touchscreen.tap(x, y);
  await expect(player.message).toContainText("Hint:");
}

async function begin(player, cards = DEAL) {
  await player.visit("?deal=2");
  await openEditor(player);
  await enter(player, cards);
}

const pick = (player, name) => player.sheet.getByRole("button", { name, exact: true }).press("Enter");

test("the game that is chosen is played, and is named", async ({ player }) => {
  await begin(player);
  await expect(player.title).toContainText("Yukon");
  await player.card("TS").tap();
  await player.hasMoved(1);
  await openEditor(player, "Alaska");
  await player.press("Clear");
  await expect(player.sheet.getByLabel("Game")).toHaveValue("alaska");
  await enter(player, DEAL);
  await expect(player.title).toContainText("Alaska");

  await openEditor(player);
  await player.sheet.getByLabel("Game").selectOption("Russian");
  await player.press("Close");
  await openEditor(player);
  await expect(player.sheet.getByLabel("Game")).toHaveValue("russian");
});

test("an Ace that leaves at the start is told, after a reload too", async ({ player, page }) => {
  await begin(player, WITH_ACE);
  await expect(player.message).toContainText("Also move your real cards: A♣ to the foundations.");
  await page.reload();
  await expect(player.message).toContainText("A♣ to the foundations.");
  await expect(player.message).toContainText("Hint:");
});

test("the coach outlasts a verdict and a puzzle, and the player stops and starts it", async ({ player, page }) => {
  await begin(player);
  await player.press("Can I win?");
  await expect(player.message).toContainText("I cannot tell without knowing");
  await player.card("TS").tap();
  await player.hasMoved(1);
  await expect(player.message).toContainText("Hint:");
  await page.evaluate(() => location.assign("#deal=puzzle:1"));
  await expect(player.title).toContainText("Puzzle");
  await page.goBack();
  await expect(player.message).toContainText("Hint:");

  await player.message.locator(".round").click();
  await expect(player.message).toContainText("The coach has stopped.");
  await page.reload();
  await player.hasMoved(1);
  await player.hasMovedOnly(1);
  await expect(player.message).not.toContainText("Hint:");
  await player.choose("Start the coach");
  await expect(player.message).toContainText("Hint:");
});

test("a card that is not offered leads to the one that was entered wrongly", async ({ player }) => {
  await begin(player);
  await player.card("TS").tap();
  await player.hasMoved(1);
  await player.card("TH").tap();
  await pick(player, "My card is not here");
  await expect(player.sheet).toContainText("Which card did you just turn over?");
  await pick(player, "4 of hearts");
  await expect(player.sheet).toContainText("in column 5. Which card is really there?");
  await pick(player, "4 of diamonds");
  await player.hasMoved(2);
  const columns = await player.columns();
  expect([columns[4][0], columns[5]]).toEqual(["4D", ["4H"]]);
  await expect(player.message).toContainText("Hint:");
});

test("Back keeps edits to the table, and says so", async ({ player, page }) => {
  await begin(player);
  await player.choose("Correct a card");
  await player.sheet.getByRole("option", { name: "4 of hearts" }).click();
  await page.keyboard.type("9h");
  await page.goBack();
  await expect(player.message).toContainText("Your edits are saved");
  await page.reload();
  await player.press("Finish editing the table");
  await player.press("Discard");
  await expect(player.sheet.getByRole("option", { name: "4 of hearts" })).toBeVisible();
  await player.sheet.getByRole("button", { name: "Undo" }).press("Enter");
  await player.press("Play on");
  await expect.poll(async () => (await player.columns())[4][0]).toBe("9H");
  await expect(player.message).not.toContainText("Finish editing");
  await expect(player.message).toContainText("Hint:");
});

test("the editor's controls are large enough for a finger", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await player.visit("?deal=2");
  await openEditor(player);
  await player.isSettled();
  const sides = await page
    .locator(".editor :is(button, select)")
    .evaluateAll((all) => all.map((node) => Math.min(node.offsetWidth, node.offsetHeight)));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

test("a game with no way forward is over, and no move is offered", async ({ player }) => {
  const columns = ["<??> <??> <??> <??> 3H", "5H KS QS TS JS", "KH QH JH TH 9H 8H 7H", "-", "-", "-", "-"];
  await player.visit("?deal=2");
  await player.press("New");
  await player.sheet.locator("summary").click();
  await player.sheet.locator("textarea").fill(["Rules: Russian", "Foundations: KC KD 9S", ...columns].join("\n"));
  await player.press("Start");
  await expect(player.title).toContainText("Russian");
  await player.choose("Start the coach");
  await expect(player.message).toContainText("The game is over");
  await expect(player.offers()).toHaveText(["New deal"]);
});
