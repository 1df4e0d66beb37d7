// A game survives reloads, other windows, and a server that freezes or goes.

import { storedGames } from "./engine.js";
import { expect, test } from "./fixtures.js";
import { playTwoMoves } from "./games.js";

const title = ({ page }) => page.locator("#status .name");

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

test("each tab keeps its own game through a reload, and no loss appears", async ({ player, page }) => {
  await playTwoMoves(player);
  const other = await player.inNewTab("?deal=2");
  await other.card("6S").click();
  await other.hasMoved(1);
  await page.reload();
  await expect(title(player)).toHaveText("Deal 1");
  await player.card("TH").click();
  await player.hasMoved(3);
  await other.page.reload();
  await expect(title(other)).toHaveText("Deal 2");
  expect(await storedGames(other)).toEqual(["1 unfinished 3", "2 unfinished 1"]);
});

test("the same link in a second tab resumes its game", async ({ player }) => {
  await playTwoMoves(player);
  const other = await player.inNewTab("?deal=1");
  await other.hasMoved(2);
  expect(await storedGames(other)).toEqual(["1 unfinished 2"]);
});

test("a lesson in one tab and a game in another leave each other alone", async ({ player }) => {
  await player.visit("");
  await (await player.inNewTab("?deal=2")).press("Hint");
  await player.playLit();
  await player.press("Next");
  await expect(player.title).toHaveText("Moving cards (2 of 3)");
});

test("the terminal and the page share a game @server", async ({ player, page, host }) => {
  await playTwoMoves(player);
  host.run(["play", "--plain"], "TH-JS\nquit\n");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await player.hasMoved(3);
});

test("a server that is killed is reported until it is back, and play goes on @server", async ({
  player,
  page,
  host,
}) => {
  await playTwoMoves(player);
  await host.kill();
  await player.card("TH").click();
  await expect(page.locator("#bar")).toContainText("not answering");
  await host.restart();
  await expect(page.locator("#bar")).not.toContainText("not answering");
  await player.card("TH").click();
  await player.hasMoved(3);
});

test("a frozen server is reported, and the move is played when it wakes @server", async ({ player, host }) => {
  await playTwoMoves(player);
  host.freeze();
  await player.card("TH").click();
  await expect(player.warnings).toContainText("not answering");
  host.thaw();
  await player.hasMoved(3);
  await expect(player.warnings).toBeEmpty();
});

test("the page speaks the first of the browser's languages that it knows", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["tlh", "so-ET", "en"] }));
  await player.visit();
  await expect(page.locator("html")).toHaveAttribute("lang", "so");
});
