// Puzzles: the way in, a wrong move, a reload, the progress, and the way back to the game.

import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./fixtures.js";

// A number's puzzle never changes.
const FIRST = { solution: ["4C-5H", "5S-6H", "6H-7S"], wrong: "TC-JD" };
/** A puzzle with a card that has two moves. */
const FORK = { link: "?deal=puzzle:4", card: "4S" };

/** Drags each card, so that the move is the one named. */
const play = (player, moves) => player.playThrough(moves, ({ card, target }) => player.drag(card, target));

test("a puzzle is missed, solved and rated, and the game waits as it was", async ({ player, page }) => {
  await player.visit("?deal=1");
  await play(player, ["TS-JD"]);
  const game = await player.columns();
  await player.choose("Puzzles");
  await player.press("Next puzzle");
  await expect(player.message).toContainText("Turn over a card in 3 moves.");

  await play(player, [FIRST.wrong]);
  await expect(player.offers()).toHaveText(["Try again", "Solution", "Next puzzle", "My game"]);
  await player.press("Try again");
  await player.hasMoved(0);
  await play(player, FIRST.solution);
  await expect(player.message).toContainText("Solved, on the second try. The miss cost 45 points.");

  await player.offers().first().dblclick();
  await expect(player.title).toHaveText("Puzzle 6");
  await player.hasMovedOnly(0);
  await expect(player.message).toContainText("Turn over a card in 3 moves.");
  await page.reload();
  await expect(player.title).toHaveText("Puzzle 6");
  await player.choose("Puzzles");
  await expect(player.sheet.locator("[data-stat=rating]")).toHaveText("805");
  // Axe preloads styles inline, which the server's policy forbids.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  expect((await axe.analyze()).violations).toEqual([]);
  await player.press("Close");
  await player.press("My game");
  await expect(player.title).toHaveText("Deal 1");
  expect(await player.columns()).toEqual(game);
});

test("a link opens a puzzle of any game, and its solution plays itself", async ({ player }) => {
  await player.visit("?deal=russian:puzzle:1");
  await expect(player.title).toContainText("Russian");
  await player.press("Nudge");
  await expect(player.message).toContainText("Look at column");
  await player.press("Solution");
  await expect(player.message).toContainText("That is the solution.");
  await player.hasMoved(3);
  await player.press("Progress");
  await expect(player.sheet.locator("[data-stat=rating]")).toHaveText("805");
  await player.tick("Alaska");
  await expect(player.sheet.locator("[data-stat=rating]")).toBeHidden();
  await player.press("Next puzzle");
  await expect(player.title).toContainText("Alaska");
});

test("a puzzle outlives a restart of the server @server", async ({ player, host, page }) => {
  await player.visit("?deal=puzzle:1");
  await play(player, FIRST.solution.slice(0, 1));
  await host.kill();
  await host.restart();
  await player.drag("5S", player.card("6H"));
  await player.hasMoved(2);
  await page.reload();
  await player.hasMoved(2);
  await player.drag("6H", player.card("7S"));
  await page.getByText("Solved!").first().waitFor();
  expect(JSON.parse(host.run(["puzzle", "--progress", "--json"])).ratings).toEqual([850, 885]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wrong move outlives a reload, and its offers share one row", async ({ player, page }) => {
    await player.visit("?deal=puzzle:1");
    await play(player, [FIRST.wrong]);
    await page.reload();
    await player.hasMoved(1);
    await expect(player.offers()).toHaveCount(4);
    const tops = await player.offers().evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
  });

  test("the way back to a game leaves its sentence one line", async ({ player }) => {
    await player.visit("?deal=1");
    await play(player, ["TS-JD"]);
    await player.visit("?deal=2");
    const sentence = player.message.getByText("Your last game is saved.");
    expect((await sentence.boundingBox()).height).toBeLessThan(25);
  });

  test("a tap does not choose among a card's moves", async ({ player }) => {
    await player.visit(FORK.link);
    await player.isSettled();
    await player.card(FORK.card).tap();
    await expect(player.announcer).toContainText("Picked up");
    await player.hasMovedOnly(0);
  });
});
