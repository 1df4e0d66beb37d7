// The static site's storage: what earlier releases wrote, and every way in which it can fail.

import { readFileSync } from "node:fs";
import { failSaves, hangStorage, storeInBrowser } from "./database.js";
import { askEngine, storedGames } from "./engine.js";
import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";

/** Version 1 of the browser's storage, as release 0.1.0 wrote it. Every release must read it. */
const SAMPLE = JSON.parse(readFileSync(new URL("data/storage-1.json", import.meta.url)));
const NOT_SAVING = /not saving|cannot save/i;

test("version 1 of the storage gives its game, settings and statistics @site", async ({ player, page }) => {
  await storeInBrowser(player, SAMPLE);
  await player.visit("");
  await player.hasMoved(2);
  await expect(page.locator("html")).toHaveClass(/four-colour/);
  await player.choose("Statistics");
  await expect(page.locator("[data-stat=won]")).toHaveText("1");
});

test("a stored game that was cut short is reported @site", async ({ player }) => {
  const cut = (record) =>
    record.name.startsWith("games/") ? { ...record, content: record.content.slice(0, -40) } : record;
  await storeInBrowser(player, SAMPLE.map(cut));
  await player.visit("");
  await expect(player.warnings).toContainText("damaged");
});

for (const [kind, open] of Object.entries({
  "is forbidden": "{ throw new DOMException('Forbidden', 'SecurityError'); }",
  "never opens": "({})",
})) {
  test(`storage that ${kind} gives a warning, and play goes on @site`, async ({ player, host }) => {
    host.edits.set("engine/worker.js", (text) => `IDBFactory.prototype.open = () => ${open};${text}`);
    await playTwoMoves(player);
    await expect(player.warnings).toContainText(NOT_SAVING);
  });
}

for (const [kind, fail] of Object.entries({ "is full": failSaves, hangs: hangStorage })) {
  test(`moves made while storage ${kind} are saved once it works, with no more play @site`, async ({
    player,
    page,
  }) => {
    await playTwoMoves(player);
    const mend = await fail(player);
    await player.card("TH").click();
    await player.hasMoved(3);
    await expect(player.warnings).toContainText(NOT_SAVING);
    await mend();
    await expect(player.warnings).not.toContainText(NOT_SAVING);
    await page.reload();
    await player.hasMoved(3);
  });
}

test("a page that starts while storage hangs overwrites nothing @site", async ({ player, page }) => {
  await storeInBrowser(player, SAMPLE);
  const mend = await hangStorage(player);
  await playTwoMoves(player);
  await expect(player.warnings).toContainText(NOT_SAVING);
  await mend();
  await expect(player.warnings).not.toContainText(NOT_SAVING);
  await page.reload();
  await player.hasMoved(2);
  await expect(page.locator("html")).toHaveClass(/four-colour/);
  expect(await storedGames(player)).toHaveLength(3);
});

test("a move survives another tab overtaking its failed save @site", async ({ player }) => {
  await playTwoMoves(player);
  const other = await player.inNewTab("");
  const mend = await failSaves(player);
  await player.card("TH").click();
  await expect(player.warnings).toContainText(NOT_SAVING);
  await other.card("6C").click();
  await other.hasMoved(3);
  await mend();
  await expect(player.warnings).not.toContainText(NOT_SAVING);
  const [, { lines }] = await askEngine(other, { command: "resume" }, { command: "lines" });
  expect(lines.map(({ moves }) => moves[2].slice(0, 2)).sort()).toEqual(["6C", "TH"]);
});

test("a database that is deleted under an open tab is written again @site", async ({ player, page }) => {
  await storeInBrowser(player, SAMPLE);
  await playTwoMoves(player);
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.deleteDatabase("yukon").addEventListener("success", () => resolve())),
  );
  await player.card("TH").click();
  await player.hasMoved(3);
  await page.reload();
  await player.hasMoved(3);
  expect(await storedGames(player)).toHaveLength(3);
});
