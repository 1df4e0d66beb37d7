// Nothing that was tried is lost, and only giving up is a loss.

import { expect, test } from "./fixtures.js";
import { linkTo, recordOf, WIN } from "./games.js";

const figure = (page, name) => page.locator(`[data-stat=${name}]`);

async function playOneMove(player) {
  await player.page.locator("[data-card][aria-label*='can move']").first().click();
  await expect(player.page.getByRole("button", { name: "Undo" })).toBeEnabled();
}

test("a line that was left is listed, and the player returns to it", async ({ player }) => {
  await player.visit();
  await player.card("5C").click();
  await player.hasMoved(1);
  const first = await player.columns();
  await player.press("Undo");
  await player.hasMoved(0);
  await player.card("TS").click();
  await player.hasMoved(1);
  await player.choose("Earlier tries");
  await expect(player.sheet.getByRole("listitem")).toHaveText([/On the table now/, /5♣/]);
  await player.press("Go there");
  await expect.poll(() => player.columns()).toEqual(first);
});

test("a reload keeps the time since the last move @site", async ({ player, page }) => {
  await player.visit();
  await playOneMove(player);
  const seconds = async () => Number((await page.locator("#status .clock").textContent()).replace(":", ""));
  await expect.poll(seconds, { timeout: 20_000 }).toBeGreaterThan(3);
  await page.reload();
  await player.hasMoved(1);
  // Stopped, the clock cannot get there again by itself.
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await expect.poll(seconds).toBeGreaterThan(3);
});

test("a game left by a link is unfinished until it is given up @site", async ({ player, page }) => {
  for (const deal of [1, 2]) {
    await player.visit(`?deal=${deal}`);
    await playOneMove(player);
  }
  await player.visit("?deal=3");
  await player.choose("Statistics");
  await expect(figure(page, "played")).toHaveText("0");
  await expect(figure(page, "unfinished")).toHaveText("2");
  await player.press("Close");

  await player.choose("Unfinished games");
  await player.press("Give up");
  await player.press("Keep it");
  await player.press("Give up");
  await expect(player.sheet).toContainText("Count it as a loss?");
  await player.press("Give up");
  await expect(player.sheet.getByRole("listitem")).toHaveText([/Deal 2.*Unfinished/, /Deal 1.*Lost/]);
  await player.sheet.getByRole("button", { name: "Continue" }).first().click();
  await expect(player.title).toHaveText("Deal 2");
  await player.choose("Statistics");
  await expect(figure(page, "played")).toHaveText("1");
  await expect(figure(page, "unfinished")).toHaveText("1");
});

test("New warns that it gives the game up, and then does @server", async ({ player, page }) => {
  await player.visit();
  await playOneMove(player);
  await player.press("New");
  await expect(player.sheet).toContainText("will count as a loss");
  await player.press("Deal");
  await player.hasMoved(0);
  await player.choose("Statistics");
  await expect(figure(page, "played")).toHaveText("1");
});

test("the same link, daily or file resumes, and offers a fresh start @site", async ({ player, page }) => {
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from("Deal: 7") };
  const ways = [
    () => player.visit("?deal=1"),
    () => player.press("New").then(() => player.press("Today's deal")),
    () => player.choose("Share and files").then(() => player.sheet.getByLabel("Open a file").setInputFiles(file)),
  ];
  for (const [i, open] of ways.entries()) {
    await open();
    await expect(player.title).toHaveText([/Deal 1/, /Daily/, /Deal 7/][i]);
    await playOneMove(player);
    const position = await player.columns();
    await open();
    await page.locator("[data-offer=afresh]").waitFor();
    expect(await player.columns()).toEqual(position);
  }
  await page.locator("[data-offer=afresh]").click();
  await player.hasMoved(0);
  await player.choose("Statistics");
  await expect(figure(page, "played")).toHaveText("0");
});

test("each tab keeps its own game through a reload, Back and Forward", async ({ player, page }) => {
  await player.visit("?deal=172");
  await playOneMove(player);
  const other = await player.inNewTab("?deal=5");
  await playOneMove(other);
  await page.reload();
  await expect(player.title).toHaveText("Deal 172");
  for (const link of ["?deal=2", "#deal=3"]) {
    await player.visit(link);
    await expect(player.title).toHaveText(`Deal ${link.at(-1)}`);
  }
  for (const [way, deal] of [
    ["goBack", 2],
    ["goBack", 172],
    ["goForward", 2],
  ]) {
    await page[way]();
    await expect(player.title).toHaveText(`Deal ${deal}`);
  }
  await other.page.reload();
  await expect(other.title).toHaveText("Deal 5");
});

test.describe("far east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("the daily is that of the player's own date @server", async ({ player, page }) => {
    const today = () => page.evaluate(() => new Date().getDate());
    const before = await today();
    await player.visit("?deal=daily");
    await expect(player.title).toHaveText(new RegExp(`^Daily, (${before}|${await today()}) `));
  });
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 390, height: 720 },
    hasTouch: true,
    isMobile: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("storage that may be cleared is mentioned once, when there is something to lose @site", async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => Object.assign(window, { mayClearStorage: true }));
    await player.visit();
    await player.hasMovedOnly(0);
    await expect(player.warnings).toBeEmpty();
    await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
    await player.press("Finish");
    await expect(player.warnings).toContainText("may clear your games");
    await Promise.all([page.waitForEvent("download"), player.press("Save a copy")]);
    await expect(player.warnings).toBeEmpty();
    await player.visit("?deal=2");
    await player.choose("Statistics");
    await expect(figure(page, "won")).toHaveText("1");
    await expect(player.warnings).toBeEmpty();
  });

  test("a copy whose share sheet is cancelled does not count as saved @site", async ({ player, page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { mayClearStorage: true, sheets: 0 });
      navigator.canShare = () => true;
      navigator.share = async () => {
        if (++window.sheets === 1) throw new DOMException("Cancelled", "AbortError");
      };
    });
    await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
    await player.press("Finish");
    await player.press("Save a copy");
    await page.waitForFunction(() => window.sheets === 1);
    await player.choose("Statistics");
    await expect(figure(page, "won")).toHaveText("1");
    await player.press("Close");
    await expect(player.warnings).toContainText("may clear your games");
    await player.warnings.getByRole("button", { name: "Save a copy" }).press("Enter");
    await expect(player.warnings).toBeEmpty();
  });

  test("links and backups go to the share sheet @site", async ({ player, page }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ url, files }) => void window.shared.push(url ?? (await files[0].text()));
    });
    await player.visit();
    await playOneMove(player);
    await player.choose("Share and files");
    await player.sheet.getByRole("button", { name: "Share" }).first().click();
    await player.press("All my games");
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual([`${player.address}?deal=1`, expect.stringContaining('"games"')]);
  });

  test("games are carried into an iPhone's Home Screen app, which starts empty @site", async ({
    player,
    page,
    browser,
    contextOptions,
  }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
    await player.visit();
    await playOneMove(player);
    await player.choose("Share and files");
    await player.press("Install");
    await player.press("Copy my games");
    await expect(player.sheet).toContainText("Copied");

    const home = await browser.newContext({ ...contextOptions, permissions: ["clipboard-read"] });
    await home.addInitScript(() => Object.assign(navigator, { standalone: true }));
    const app = new player.constructor(await home.newPage(), player.address);
    await app.visit("");
    await app.press("Bring games in");
    await app.press("Paste my games");
    await expect(app.message).toContainText("Games added: 1");
    await home.close();
  });
});
