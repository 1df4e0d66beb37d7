// The static site on any file host, and offline.

import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";
import { INSECURE_NAME } from "./hosts.js";
import { isOfflineReady, playsOffline } from "./offline.js";
import { Player } from "./player.js";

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
      await playsOffline(player, host);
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

test("the engine is downloaded only once, offline copy included @site", async ({ player, host }) => {
  await player.visit();
  await isOfflineReady(player.page);
  expect(host.sent.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
});

for (const [name, value] of [
  ["content-security-policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"],
  ["vary", "*"],
]) {
  test(`the site plays, offline too, from a host that sends ${name}: ${value} @site`, async ({ page, host }) => {
    host.headers = { [name]: value };
    const player = new Player(page, host.address);
    await playTwoMoves(player);
    await isOfflineReady(page);
    await playsOffline(player, host);
  });
}

test.describe("on a host with no directory index", () => {
  test.use({ hostKind: "has no directory index" });

  test("the installed app starts with nothing stored, as on an iPhone @site", async ({ player, host }) => {
    const manifest = await (await fetch(`${host.address}manifest.webmanifest`)).json();
    player.address = new URL(manifest.start_url, host.address).href;
    await playTwoMoves(player);
  });
});

for (const [when, comeBack] of Object.entries({
  "at the next visit": (page) => page.reload(),
  "when an open tab is looked at": (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
})) {
  test(`caches that another app has cleared are filled again ${when} @site`, async ({ player, page, host }) => {
    const kept = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    await playTwoMoves(player);
    await isOfflineReady(page);
    const count = await kept();
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await comeBack(page);
    await expect.poll(kept).toBe(count);
    await playsOffline(player, host);
  });
}

test("the site's manifest and icons are sound @site", async ({ player, page }) => {
  await player.visit();
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) await expect(await page.request.get(new URL(src, url).href)).toBeOK();
});
