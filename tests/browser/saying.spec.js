// What the page says is true, can be seen, and is in the player's language.

import { expect, test } from "./fixtures.js";
import { gameOf, LOST, linkTo, recordOf, STUCK, WIN } from "./games.js";

test("a dead game's hint, and a stuck game, offer a way on @site", async ({ player, page }) => {
  await player.visit(linkTo(LOST.record));
  await player.press("Hint");
  await expect(player.offers()).toContainText(["Take me back", "Review", "New deal"]);
  await player.visit(linkTo(STUCK));
  await expect(page.locator(".prompt")).toHaveAttribute("data-tone", "stuck");
  await player.press("New deal");
  await expect(player.title).toHaveText(/^Deal \d+/);
});

test("there is no way back on a deal that was never winnable @site", async ({ player, page }) => {
  await player.visit("?deal=26");
  await page.locator("[data-card][aria-label*='can move']").first().click();
  await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
  await player.press("Can I win?");
  await player.press("Peek");
  await expect(page.locator(".prompt")).toHaveAttribute("data-tone", "unwinnable");
  await player.press("Menu");
  await expect(player.sheet.getByRole("button", { name: "Why is it lost?" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Take me back" })).toHaveCount(0);
});

test("a try that is not counted says so on the table @site", async ({ player, page }) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
  await player.press("Finish");
  await player.press("New game");
  await player.hasMoved(0);
  await player.choose("Statistics");
  await player.sheet.getByRole("button", { name: "Review" }).click();
  await page.getByRole("slider").fill("3");
  await player.press("Play on");
  await player.hasMoved(3);
  await expect(page.locator("#status").getByText(/not counted/i)).toBeVisible();
});

test("Undo and Redo look as they are, from the first moment @server", async ({ player, page }) => {
  const states = () =>
    page.locator("[data-repeats]").evaluateAll((buttons) => buttons.map((node) => node.ariaDisabled));
  await player.visit();
  expect(await states()).toEqual(["true", "true"]);
  await player.visit(gameOf(1, "5C-6H"));
  await player.hasMoved(1);
  await page.reload();
  await player.hasMoved(1);
  expect(await states()).toEqual(["false", "true"]);
});

test("with the server stopped no setting shows as changed, and the warning goes with its cause @server", async ({
  player,
  host,
}) => {
  await player.visit();
  await player.choose("Settings");
  await host.kill();
  for (const label of ["Four-colour deck", "Dark"]) {
    await player.sheet.getByLabel(label).click();
    await expect(player.sheet.getByRole("status")).toContainText("not answering");
    await expect(player.sheet.getByLabel(label)).not.toBeChecked();
  }
  await player.press("Close");
  await expect(player.warnings).toContainText("not answering");
  await host.restart();
  await expect(player.page.locator("#bar")).not.toContainText("not answering");
});

test("with the server frozen a move says so, and is played once when it wakes @server", async ({ player, host }) => {
  await player.visit();
  host.freeze();
  await player.card("5C").click();
  await expect(player.warnings).toContainText("not answering yet");
  await player.card("5C").click();
  host.thaw();
  await player.hasMovedOnly(1);
  await expect(player.warnings).toBeEmpty();
});

test("the lesson goes on after the server starts again @server", async ({ player, host }) => {
  await player.visit("");
  await host.kill();
  await host.restart();
  await player.playLit();
  await expect(player.message).toContainText("You turned over a card");
});

test("the highlighted button in New starts whatever was typed @site", async ({ player }) => {
  await player.visit();
  await player.press("New");
  await player.sheet.getByLabel("Deal number").fill("172");
  await player.sheet.locator(".main").click();
  await expect(player.title).toHaveText("Deal 172");
  await player.press("New");
  await player.sheet.getByText("From a file or text").click();
  await player.sheet.getByLabel("A table or a game").fill(LOST.record);
  await player.sheet.locator(".main").click();
  await player.hasMoved(LOST.length);
});

test("a change of language leaves no English, and at 320 px nothing covers a foundation @site", async ({
  player,
  page,
}) => {
  const sentences = () =>
    page.locator("#status span:not(.clock), .prompt p, #bar .button, #tools span").allTextContents();
  const switchTo = async (code) => {
    await page.keyboard.press("o");
    await page.locator("#language").selectOption(code);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await page.keyboard.press("Escape");
  };
  const leavesNoEnglish = async () => {
    await switchTo("en");
    const english = await sentences();
    await switchTo("so");
    await expect.poll(async () => (await sentences()).filter((sentence) => english.includes(sentence))).toEqual([]);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await player.visit("");
  await player.switchOn("Show whether I can still win");
  await leavesNoEnglish();
  await player.visit(linkTo(LOST.record));
  await expect(page.locator(".lamp")).toHaveAttribute("data-verdict", "unwinnable");
  await page.keyboard.press("w");
  await expect(page.locator(".prompt")).toHaveAttribute("data-tone", "unwinnable");
  await leavesNoEnglish();
  const [home, column] = await Promise.all(
    ["[data-home]", "[data-column]"].map((slot) => page.locator(slot).first().boundingBox()),
  );
  for (const part of await page.locator("#status span").all()) {
    const { x, y, width, height } = await part.boundingBox();
    expect([x + width <= home.x, y >= 0, y + height <= column.y], await part.textContent()).toEqual([true, true, true]);
  }
});

test("the first of the browser's languages that Yukon speaks is used", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["fi-FI", "so-ET", "en"] }));
  await player.visit();
  await expect(page.locator("html")).toHaveAttribute("lang", "so");
});

test("a browser that is too old is told @site", async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(host.address);
  await expect(page.getByRole("status")).toContainText("too old");
});

for (const file of ["main.js", "engine/worker.js", "engine/yukon.wasm"]) {
  test(`a broken ${file} is reported, and Reload tries again @site`, async ({ page, host }) => {
    host.headers = { "cache-control": "max-age=3600" };
    host.edits.set(file, () => "broken(");
    await page.goto(`${host.address}?deal=1`);
    await expect(page.getByRole("status")).toContainText("could not start");
    host.edits.clear();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("#status .name")).toHaveText("Deal 1");
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs @site", async ({ page, host }) => {
    await page.goto(host.address);
    await expect(page.getByText("needs JavaScript")).toBeVisible();
  });
});
