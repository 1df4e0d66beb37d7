// A new version of the static site: while it is uploaded, while saving fails, and over an earlier release.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { failSaves } from "./database.js";
import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";
import { DIST } from "./hosts.js";
import { checkForUpdate, isOfflineReady, playsOffline } from "./offline.js";
import { Player } from "./player.js";

const ENGINE = "engine/yukon.wasm";
const half = (_, bytes) => bytes.subarray(0, bytes.length >> 1);

test("an update waits for the player, and each tab keeps its game @site", async ({ player, page, host }) => {
  await playTwoMoves(player);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await player.inNewTab("?deal=2");
  host.publishNextBuild();
  await checkForUpdate(page);
  for (const [tab, title] of [
    [player, "Deal 1"],
    [other, "Deal 2"],
  ]) {
    await expect(tab.warnings).toContainText("A new version is ready");
    await expect(tab.page).toHaveTitle("Yukon");
    await tab.press("Update");
    await expect(tab.page).toHaveTitle("Next Yukon");
    await expect(tab.page.locator("#status .name")).toHaveText(title);
  }
  await player.hasMoved(2);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

for (const [fault, file, edit] of [
  ["half of the engine", ENGINE, half],
  ["the old page", "index.html", (text) => text],
]) {
  test(`a version is not taken while the host sends ${fault} @site`, async ({ page, host }) => {
    const player = new Player(page, host.address);
    // The browser's own cache would hold a bad file for an hour.
    host.headers = { "cache-control": "max-age=3600" };
    await playTwoMoves(player);
    await isOfflineReady(page);
    host.publishNextBuild();
    host.edits.set(file, edit);
    expect(await checkForUpdate(page)).toBe(false);
    await page.reload();
    await player.hasMoved(2);

    host.edits.clear();
    host.publishNextBuild();
    await checkForUpdate(page);
    await player.press("Update");
    await expect(page).toHaveTitle("Next Yukon");
    await player.hasMoved(2);
    await playsOffline(player, host);
  });
}

test("a first visit during an upload leaves nothing broken behind @site", async ({ page, host }) => {
  host.headers = { "cache-control": "max-age=3600" };
  host.edits.set(ENGINE, half);
  await page.goto(host.address);
  await expect(page.getByRole("status")).toContainText("could not start");
  host.edits.clear();
  const player = new Player(page, host.address);
  await playTwoMoves(player);
  await isOfflineReady(page);
  await playsOffline(player, host);
});

for (const when of ["before it is offered", "as it is pressed"]) {
  test(`Update waits for moves when saving fails ${when} @site`, async ({ player, page, host }) => {
    await playTwoMoves(player);
    await isOfflineReady(page);
    host.publishNextBuild();
    await checkForUpdate(page);
    await expect(player.warnings).toContainText("Your game stays as it is");
    const mend = await failSaves(player);
    const update = await page.getByRole("button", { name: "Update" }).elementHandle();
    if (when === "as it is pressed") {
      await page.evaluate((update) => {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "u", bubbles: true }));
        update.click();
      }, update);
    } else await page.keyboard.press("u");
    await expect(player.warnings).toContainText("You can update once your moves are saved");
    await expect(page.getByRole("button", { name: "Update" })).toHaveCount(0);
    await player.hasMovedOnly(1);
    await expect(page).toHaveTitle("Yukon");
    await mend();
    await player.press("Update");
    await expect(page).toHaveTitle("Next Yukon");
    await player.hasMoved(1);
  });
}

/** Today's page under the service worker of commit 3616e2c. `OLD_SITE` names a real earlier build instead. */
function earlierSite(folder) {
  if (process.env.OLD_SITE) return process.env.OLD_SITE;
  cpSync(DIST, folder, { recursive: true });
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(html|css|js|wasm)$/.test(name));
  const worker = readFileSync(new URL("data/service-worker-3616e2c.js", import.meta.url), "utf8");
  writeFileSync(join(folder, "service-worker.js"), worker.replace('[""]', JSON.stringify(files)));
  return folder;
}

test("an installed earlier release updates, and keeps its game @site", async ({ player, page, host }, info) => {
  host.folder = earlierSite(info.outputPath("site"));
  await playTwoMoves(player);
  await isOfflineReady(page);
  host.folder = DIST;
  host.publishNextBuild();
  await checkForUpdate(page);
  await player.press("Update");
  await expect(page).toHaveTitle("Next Yukon");
  await player.hasMoved(2);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next-")]);
  await playsOffline(player, host);
});

test("an earlier release that kept half of its engine is mended by this one @site", async ({ page, host }, info) => {
  host.folder = earlierSite(info.outputPath("site"));
  await playTwoMoves(new Player(page, host.address));
  await isOfflineReady(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const engine = (await cache.keys()).find(({ url }) => url.includes(".wasm"));
    await cache.put(engine, new Response((await (await cache.match(engine)).blob()).slice(0, 300_000)));
  });
  host.folder = DIST;
  await page.reload();
  await expect(page.getByRole("status")).toContainText("could not start");
  await checkForUpdate(page);
  await expect(async () => {
    await page.goto("about:blank");
    await page.goto(host.address);
    await expect(page.locator("#status .moves")).toHaveText("Moves: 2", { timeout: 10_000 });
  }).toPass({ timeout: 60_000 });
});
