// A game survives reloads, other windows, a lost server, a lost network, updates and full storage.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

/** Version 1 of the browser's storage, as release 0.1.0 wrote it. Every release must read it. */
const SAMPLE = JSON.parse(readFileSync(new URL("data/storage-1.json", import.meta.url)));

async function playTwoMoves(player) {
  await player.visit();
  await player.card("5C").click();
  await player.hasMoved(1);
  await player.card("TS").click();
  await player.hasMoved(2);
}

const isOfflineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a reload keeps the position and its undo history", async ({ player, page }) => {
  await playTwoMoves(player);
  const before = await player.columns();
  await page.reload();
  await player.hasMoved(2);
  expect(await player.columns()).toEqual(before);
  await player.press("Undo");
  await player.hasMoved(1);
});

test("a tab that is behind catches up, says so, and loses nothing", async ({ player, page }) => {
  await playTwoMoves(player);
  const other = await player.inNewTab("");
  await other.card("TH").click();
  await other.hasMoved(3);
  await page.keyboard.press("u");
  await expect(player.message).toContainText("Another window changed this game");
  await player.hasMoved(3);
  expect(await player.columns()).toEqual(await other.columns());
});

test("two tabs with different games keep both", async ({ player }) => {
  await playTwoMoves(player);
  const other = await player.inNewTab("?deal=2");
  await other.card("6S").click();
  await other.hasMoved(1);
  await player.card("TH").click();
  await player.hasMoved(3);
  await other.choose("Statistics");
  await expect(other.sheet.getByRole("listitem")).toHaveText([/Deal 1.*Moves: 3/, /Deal 2.*Moves: 1/]);
});

test("the terminal and the page share a game @server", async ({ player, page, host }) => {
  await playTwoMoves(player);
  host.run(["play", "--plain"], "TH-JS\nquit\n");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await player.hasMoved(3);
});

test("play goes on after the server is killed and started again @server", async ({ player, host }) => {
  await playTwoMoves(player);
  await host.kill();
  await player.card("TH").click();
  await expect(player.message).toContainText("Yukon is not answering");
  await host.restart();
  await player.card("TH").click();
  await player.hasMoved(3);
});

test("after one visit the site works with its host gone @site", async ({ player, page, host }) => {
  await playTwoMoves(player);
  await isOfflineReady(page);
  host.stop();
  await page.reload();
  await player.hasMoved(2);
  await player.visit("?deal=2");
  await player.press("Can I win?");
  await expect(player.message).toContainText("you can still win");
});

test("the site's manifest and icons are sound @site", async ({ player, page }) => {
  await player.visit();
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) await expect(await page.request.get(new URL(src, url).href)).toBeOK();
});

test("an update waits for the player and keeps the game @site", async ({ player, page, host }) => {
  await playTwoMoves(player);
  await isOfflineReady(page);
  host.edits.set("service-worker.js", (text) => text.replace('VERSION = "', 'VERSION = "next-'));
  host.edits.set("index.html", (text) => text.replace("<title>Yukon", "<title>Next Yukon"));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(player.warnings).toContainText("A new version is ready");
  await expect(page).toHaveTitle("Yukon");
  await player.press("Update");
  await expect(page).toHaveTitle("Next Yukon");
  await player.hasMoved(2);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("forbidden storage gives a warning, and play goes on @site", async ({ player, host }) => {
  const forbid = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };";
  host.edits.set("engine/database.js", (text) => forbid + text);
  await playTwoMoves(player);
  await expect(player.warnings).toContainText("not saving your games");
});

test("moves made while storage is full are saved once there is room @site", async ({ player, page }) => {
  await playTwoMoves(player);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await player.card("TH").click();
  await player.hasMoved(3);
  await expect(player.warnings).toContainText("not saving your games");
  await worker.evaluate(() => {
    IDBObjectStore.prototype.put = self.put;
  });
  await player.choose("Statistics");
  await expect(player.sheet.getByRole("listitem")).toHaveCount(1);
  await page.reload();
  await player.hasMoved(3);
});

async function store(player, records) {
  await player.page.goto(`${player.address}icons/icon.svg`);
  await player.page.evaluate(async (records) => {
    const request = indexedDB.open("yukon", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("documents", { keyPath: "name" });
      store.createIndex("revision", "revision");
      for (const record of records) store.put(record);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, records);
}

test("version 1 of the storage gives its game, settings and statistics @site", async ({ player, page }) => {
  await store(player, SAMPLE);
  await player.visit("");
  await player.hasMoved(2);
  await expect(page.locator("html")).toHaveClass(/four-colour/);
  await player.choose("Statistics");
  await expect(page.locator("[data-stat=won]")).toHaveText("1");
});

test("a stored game that was cut short is reported @site", async ({ player }) => {
  const cut = (record) =>
    record.name.startsWith("games/") ? { ...record, content: record.content.slice(0, -40) } : record;
  await store(player, SAMPLE.map(cut));
  await player.visit("");
  await expect(player.warnings).toContainText("damaged");
});
