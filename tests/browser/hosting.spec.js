// The static site on any file host, offline, and through an update.

import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";
import { INSECURE_NAME } from "./hosts.js";

const isOfflineReady = (page) =>
  expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state))
    .toBe("activated");

for (const [hostKind, entrance] of [
  ["usual", ""],
  ["redirects to index.html", "/"],
  ["redirects from index.html", "/index.html"],
  ["has no directory index", "/index.html"],
  ["adds no slash", ""],
]) {
  test.describe(`on a host that ${hostKind === "usual" ? "adds the last slash" : hostKind}`, () => {
    test.use({ hostKind });
    test("a second visit works, and so does a third with the host gone @site", async ({ player, page, host }) => {
      player.address = host.address.slice(0, -1) + entrance;
      await playTwoMoves(player);
      await isOfflineReady(page);
      await player.visit("");
      await player.hasMoved(2);
      player.address = page.url();
      host.stop();
      await player.visit("?deal=2");
      await player.press("Can I win?");
      await expect(player.message).toContainText("you can still win");
    });
  });
}

test("over plain HTTP the site plays and saves @site", async ({ player, page }) => {
  player.address = player.address.replace("127.0.0.1", INSECURE_NAME);
  await playTwoMoves(player);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.reload();
  await player.hasMoved(2);
  await player.choose("Share and files");
  await player.press("Copy");
});

test("the page and the engine come packed, and only once, offline copy included @site", async ({ player, host }) => {
  await player.visit();
  await isOfflineReady(player.page);
  const large = host.sent.filter((file) => file.length > 20_000);
  expect(large.map((file) => file.toString("hex", 0, 2))).toEqual(["1f8b", "1f8b"]);
});

test("the site's manifest and icons are sound @site", async ({ player, page }) => {
  await player.visit();
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) await expect(await page.request.get(new URL(src, url).href)).toBeOK();
});

test("an update waits for the player, and each tab keeps its game @site", async ({ player, page, host }) => {
  await playTwoMoves(player);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await player.inNewTab("?deal=2");
  host.publishNextBuild();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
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
