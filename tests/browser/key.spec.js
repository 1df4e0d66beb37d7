// The key of `yukon web`, as a browser meets it.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";
import { Player } from "./player.js";

const WRONG = "0".repeat(32);

test("a page without the key says what to do, and shows no game @server", async ({ player, browser, host }) => {
  await playTwoMoves(player);
  const stranger = await browser.newPage();
  for (const link of ["", `?key=${WRONG}`, "?key=%F0%9F%82%A1%0A"]) {
    await stranger.goto(host.address + link);
    await expect(stranger.getByRole("status")).toContainText('Run "yukon web", and open the address that it prints');
    await expect(stranger.locator("[data-card]")).toHaveCount(0);
  }
  await stranger.close();
});

test("any address with the key lets the browser in for good, and no link carries it @server", async ({
  page,
  host,
}) => {
  const player = new Player(page, host.address);
  await player.visit(`index.html?deal=2&key=${host.key}`);
  await expect(player.title).toHaveText("Deal 2");
  expect(page.url()).toBe(`${host.address}index.html`);
  await host.kill();
  await host.restart();
  await player.inNewTab(`?key=${WRONG}`);
  const later = await player.inNewTab("?deal=1");
  await later.choose("Share and files");
  await later.sheet.getByLabel("This game, with your moves").waitFor();
  const links = await later.sheet.locator("input[readonly]").evaluateAll((fields) => fields.map(({ value }) => value));
  expect(links.map((link) => link.includes(host.key))).toEqual([false, false]);
  // A cookie would go to every other port of this computer too.
  expect(await page.context().cookies()).toEqual([]);
});

test("an open tab says that the key has changed, and plays on once the new one is given @server", async ({
  page,
  host,
}) => {
  const player = new Player(page, host.address, host.key);
  await playTwoMoves(player);
  await host.kill();
  rmSync(join(host.home, "web-key"));
  await host.restart();
  await player.card("TH").click();
  await expect(player.message).toContainText("open the address that it prints");
  await player.inNewTab(`?key=${readFileSync(join(host.home, "web-key"), "utf8").trim()}`);
  await player.card("TH").click();
  await player.hasMoved(3);
});
