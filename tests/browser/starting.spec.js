// The first visit, new deals, links and files.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { linkTo, recordOf, saveFile, WIN } from "./games.js";
import { startProgram } from "./hosts.js";

async function pick(player, file) {
  await player.choose("Share and files");
  await player.sheet.getByLabel("Open a file").setInputFiles(file);
}

test("a deal comes by number or by date, and a bad number is explained @server", async ({ player, page }) => {
  await player.visit();
  await player.press("New");
  await player.sheet.getByLabel("Deal number").fill("twelve");
  await page.keyboard.press("Enter");
  await expect(player.sheet).toContainText('"twelve" is not a deal');
  await player.sheet.getByLabel("Deal number").fill("pysol:32001");
  await page.keyboard.press("Enter");
  await expect(player.title).toHaveText("Deal pysol:32001");
  await player.press("New");
  await player.press("Today's deal");
  await expect(player.title).toHaveText(/^Daily/);
});

test("a bad link stays text, and leaves the game alone", async ({ player, page }) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 3))));
  await player.visit("?deal=<b>x</b>");
  await expect(player.message).toContainText("<b>x</b>");
  await expect(player.message.locator("b")).toHaveCount(0);
  await player.hasMoved(3);
  expect(page.url()).toBe(player.address);
});

test("a game's link gives the same position, and there is a way back from it @site", async ({ player, page }) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 9))));
  const position = await player.columns();
  await player.choose("Share and files");
  const link = await player.sheet.getByLabel("This game, with your moves").inputValue();
  await player.visit("?deal=2");
  await player.card("6S").click();
  await player.hasMoved(1);
  await page.goto("about:blank");
  await page.goto(link);
  await player.hasMoved(9);
  expect(await player.columns()).toEqual(position);
  await player.press("Back to my last game");
  await expect(player.title).toHaveText("Deal 2");
});

test("KPat's and PySolFC's saves open by picker and by drop, and Klondike's does not", async ({ player, page }) => {
  await player.visit("?deal=2");
  await pick(player, saveFile("klondike-1.kpat"));
  await expect(player.message).toContainText("not of Yukon");
  await expect(player.title).toHaveText("Deal 2");
  await pick(player, saveFile("yukon-1-midgame.kpat"));
  await expect(player.title).toHaveText("Deal 1");
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "save"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...readFileSync(saveFile("pysol-yukon-12345678901234567890-midgame.pso"))],
  );
  await expect(player.title).toHaveText("Deal pysol:12345678901234567890");
});

test("a second tap on All my games gives one file, with each game once @server", async ({ player, page, host }) => {
  // Enough games for the backup to come in several parts.
  const won = JSON.parse(readFileSync(new URL("data/storage-1.json", import.meta.url)))[1].content;
  const ids = Array.from({ length: 900 }, (_, i) => `${1_700_000_000_000 + i}-1`);
  host.run(["import", "-"], `{"version":1,"games":{${ids.map((id) => `"${id}":${won}`)}}}`);
  await player.visit("?deal=2");
  await player.choose("Share and files");
  const button = player.sheet.getByRole("button", { name: "All my games" });
  let hasTappedAgain = false;
  await page.route("**/api", async (route) => {
    const { command, first } = route.request().postDataJSON();
    if (command === "export-part" && !first && !hasTappedAgain) {
      hasTappedAgain = true;
      await button.press("Enter");
    }
    await route.continue();
  });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await button.click();
  await expect.poll(() => downloads.length).toBe(1);
  const text = readFileSync(await downloads[0].path(), "utf8");
  expect(hasTappedAgain).toBe(true);
  expect(ids.filter((id) => text.split(`"${id}":`).length !== 2)).toEqual([]);
  await player.press("Close");
  await player.hasMovedOnly(0);
  expect(downloads).toHaveLength(1);
});

test("exported history brings the statistics to another browser, once @site", async ({ player, page, browser }) => {
  await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
  await player.press("Finish");
  await player.choose("Share and files");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("All my games")]);

  const other = new player.constructor(await browser.newPage(), player.address);
  await other.visit("?deal=2");
  for (const added of [1, 0]) {
    await pick(other, await download.path());
    await expect(other.message).toContainText(`Games added: ${added}`);
  }
  await other.choose("Statistics");
  await expect(other.page.locator("[data-stat=won]")).toHaveText("1");
  await expect(other.sheet.locator(".standing")).toContainText("won 1 of 1");
  await other.page.close();
});

test("a new device leaves the lesson for the game that it is given @server", async ({ player }) => {
  const other = await startProgram();
  await other.ask({ command: "new", deal: "1" });
  await other.ask({ command: "move", move: "5C-6H" });
  const { text } = await other.ask({ command: "export", format: "history" });
  await other.stop();
  await player.visit("");
  await pick(player, { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(player.title).toHaveText("Deal 1");
  await player.hasMoved(1);
  await expect(player.message).toContainText("Games added: 1");
});

test("a damaged file's warning does not follow to another game @server", async ({ player, host }) => {
  const { game } = await host.ask({ command: "new", deal: "1" });
  await host.ask({ command: "move", move: "5C-6H" });
  await host.kill();
  const file = join(host.home, "games", `${game.id}.json`);
  writeFileSync(file, readFileSync(file).subarray(0, -20));
  await host.restart();
  await player.visit("");
  await expect(player.warnings).toContainText("damaged");
  await player.press("New");
  await player.sheet.getByLabel("Deal number").fill("Deal 172");
  await player.press("Deal 172");
  await expect(player.title).toHaveText("Deal 172");
  await expect(player.warnings).toBeEmpty();
});
