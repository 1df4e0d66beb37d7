// The static site's storage: what earlier releases wrote, and every way in which it can fail.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { failSaves, hangStorage, storeInBrowser } from "./database.js";
import { askEngine, possessions, storedGames } from "./engine.js";
import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";
import { ROOT } from "./hosts.js";

/** Version 1 of the browser's storage, as release 0.1.0 wrote it. Every release must read it. */
const SAMPLE = JSON.parse(readFileSync(new URL("data/storage-1.json", import.meta.url)));
const NOT_SAVING = "not saving your games";

test("version 1 of the storage gives its game, settings and statistics @site", async ({ player, page }) => {
  await storeInBrowser(player, SAMPLE);
  await player.visit("");
  await player.hasMoved(2);
  await expect(page.locator("html")).toHaveClass(/four-colour/);
  await player.choose("Statistics");
  await expect(page.locator("[data-stat=won]")).toHaveText("1");
});

test("every kind of game that release 0.1.0 stored keeps its result and its board @site", async ({ player }) => {
  const released = join(ROOT, "crates/yukon-session/tests/samples/release-b2f37d7");
  const read = (...path) => readFileSync(join(released, ...path), "utf8");
  const names = readdirSync(join(released, "home"), { recursive: true }).filter((name) => name.endsWith(".json"));
  await storeInBrowser(
    player,
    names.map((name, i) => ({ name, content: read("home", name), revision: i + 1 })),
  );
  const expected = JSON.parse(read("expected.json"));
  await player.visit("");
  await expect(player.warnings).not.toContainText("Warning");
  const boards = expected.games.map(({ id }) => ({ command: "export", format: "board", game: id }));
  const [{ stats }, { history }, ...exported] = await askEngine(
    player,
    { command: "stats" },
    { command: "history" },
    ...boards,
  );
  expect(stats).toMatchObject(expected.stats);
  const asReleased = (game, i) => ({
    ...game,
    result: game.state.replace("unfinished", "playing"),
    board: exported[i].text,
  });
  expect(history.map(asReleased)).toMatchObject(expected.games);
});

test("the database of commit 3616e2c opens whole, and stays whole after a move @site", async ({ player, page }) => {
  const { records, held } = JSON.parse(readFileSync(new URL("data/storage-3616e2c.json", import.meta.url)));
  await storeInBrowser(player, records);
  await player.visit("");
  await player.hasMoved(3);
  await expect(page.locator("html")).toHaveClass(/four-colour/);
  await expect(player.warnings).toBeEmpty();
  expect(await possessions(player)).toEqual(held);
  await player.press("Undo");
  await player.hasMoved(2);
  await player.press("Redo");
  await player.hasMoved(3);
  expect(await possessions(player)).toEqual(held);
});

test("a database of a later version is named as that, and left alone @site", async ({ player, page }) => {
  const upgrade = async () => {
    const request = indexedDB.open("yukon", 2);
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const all = request.result.transaction("documents").objectStore("documents").getAll();
    await new Promise((resolve) => all.addEventListener("success", resolve));
    request.result.close();
    return all.result;
  };
  await playTwoMoves(player);
  const stored = await page.evaluate(upgrade);
  await player.card("TH").click();
  await expect(player.warnings).toContainText("A newer Yukon");
  const later = await player.inNewTab("");
  await expect(later.warnings).toContainText("A newer Yukon");
  await expect(later.warnings).not.toContainText("full");
  expect(await page.evaluate(upgrade)).toEqual(stored);
});

test("every write waits for the disk @site", async ({ player, page, host }) => {
  function noteWrites() {
    const { put } = IDBObjectStore.prototype;
    self.durabilities = new Set();
    IDBObjectStore.prototype.put = function (record) {
      self.durabilities.add(this.transaction.durability);
      return put.call(this, record);
    };
  }
  host.edits.set("engine/worker.js", (text) => `(${noteWrites})();${text}`);
  await playTwoMoves(player);
  const worker = page.workers().at(-1);
  expect(await worker.evaluate(() => [...self.durabilities])).toEqual(["strict"]);
});

test("a tab asks before it closes, only while it has unsaved moves @site", async ({ player, page }) => {
  await playTwoMoves(player);
  const mend = await failSaves(player);
  await player.card("TH").click();
  await expect(player.warnings).toContainText(NOT_SAVING);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.dismiss();
  await player.hasMoved(3);
  await mend();
  await expect(player.warnings).toBeEmpty();
  page.on("dialog", (again) => again.dismiss());
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
});

test("a frozen engine with unsaved moves offers no Reload @site", async ({ player, page }) => {
  await playTwoMoves(player);
  await failSaves(player);
  await player.card("TH").click();
  await expect(player.warnings).toContainText(NOT_SAVING);
  const worker = page.workers().at(-1);
  await worker.evaluate(() => Object.assign(self, { postMessage() {} }).name);
  await expect(player.warnings).toContainText("What you did will be played");
  await expect(player.warnings.getByRole("button")).toHaveText(["Save a copy"]);
});

test("an engine that stops with unsaved moves says that they are lost @site", async ({ player, page }) => {
  await playTwoMoves(player);
  await failSaves(player);
  await player.card("TH").click();
  await expect(player.warnings).toContainText(NOT_SAVING);
  const worker = page.workers().at(-1);
  await worker.evaluate(() => addEventListener("message", () => postMessage({ failure: "unreachable" })));
  await player.hasMoved(2);
  await expect(player.warnings).toHaveText("Yukon stopped before it could save your last moves.");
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

test("the engine never has two transactions in flight @site", async ({ player, page, host }) => {
  function countTransactions() {
    const { transaction } = IDBDatabase.prototype;
    let inFlight = 0;
    self.mostInFlight = 0;
    IDBDatabase.prototype.transaction = function (...values) {
      const begun = transaction.apply(this, values);
      self.mostInFlight = Math.max(self.mostInFlight, ++inFlight);
      for (const end of ["complete", "abort"]) begun.addEventListener(end, () => inFlight--);
      return begun;
    };
  }
  host.edits.set("engine/worker.js", (text) => `(${countTransactions})();${text}`);
  await playTwoMoves(player);
  const worker = page.workers().at(-1);
  expect(await worker.evaluate(() => self.mostInFlight)).toBe(1);
});

test("a move survives another tab overtaking its failed save @site", async ({ player }) => {
  await playTwoMoves(player);
  const other = await player.inNewTab("");
  const mend = await failSaves(player);
  await player.card("TH").click();
  await expect(player.warnings).toContainText(NOT_SAVING);
  await other.card("JS").click();
  await other.hasMoved(3);
  await mend();
  await expect(player.warnings).not.toContainText(NOT_SAVING);
  const [, { lines }] = await askEngine(other, { command: "resume" }, { command: "lines" });
  expect(lines.map(({ moves }) => moves[2].slice(0, 2)).sort()).toEqual(["JS", "TH"]);
});

test("a database that is deleted under an open tab is written again @site", async ({ player, page }) => {
  await storeInBrowser(player, SAMPLE);
  await player.visit("");
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.deleteDatabase("yukon").addEventListener("success", () => resolve())),
  );
  await player.press("Undo");
  await player.hasMoved(1);
  await page.reload();
  await player.hasMoved(1);
  expect(await storedGames(player)).toHaveLength(2);
});
