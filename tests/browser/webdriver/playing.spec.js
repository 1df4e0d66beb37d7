// The main paths in Firefox and WebKit. One browser plays them all; each test's port keeps its storage apart.

import { readFileSync } from "node:fs";
import { test as base } from "../fixtures.js";
import { LOST, linkTo, recordOf, saveFile, WIN } from "../games.js";
import { startBrowser } from "./browsers.js";
import { Visitor } from "./visitor.js";

const test = base.extend({
  driver: [
    async ({ browserName: _ }, use, { project }) => {
      const { driver, stop } = await startBrowser(project.name.split("-")[0]);
      await use(driver);
      await stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  visitor: ({ driver, host }, use) => use(new Visitor(driver, host.address, host.key)),
});

test("the lesson is played by tap and drag, and a deal follows", async ({ visitor }) => {
  await visitor.visit("");
  await visitor.drag("7H", "8C");
  await visitor.press("Next");
  await visitor.reads("#status .name", "2");
  await visitor.tap("4C");
  await visitor.reads("#message", "Next");
  await visitor.press("Skip the lesson");
  await visitor.reads("#status .name", "Deal ");
});

test("a game is hinted, reviewed and won", async ({ visitor }) => {
  await visitor.visit(linkTo(recordOf(WIN.slice(0, 3))));
  await visitor.press("Hint");
  await visitor.press("Show the move");
  await visitor.press("Play it");
  await visitor.has("Deal 1", 4);
  await visitor.drop(LOST.record);
  await visitor.has("Deal 1", LOST.length);
  await visitor.press("Menu");
  await visitor.press("Review");
  await visitor.reads("#review", `Move ${LOST.losingMove}`);
  await visitor.visit(linkTo(recordOf(WIN.slice(0, -1))));
  await visitor.has("Deal 1", WIN.length - 1);
  await visitor.tap(WIN.at(-1).slice(0, 2));
  await visitor.reads("#victory", "You won");
});

test("links in a row, Back and a reload each show their own game", async ({ visitor }) => {
  await visitor.visit("?deal=1");
  await visitor.tap("5C");
  await visitor.has("Deal 1", 1);
  for (const deal of [2, 3]) {
    await visitor.visit(`?deal=${deal}`);
    await visitor.has(`Deal ${deal}`, 0);
  }
  await visitor.back();
  await visitor.has("Deal 2", 0);
  await visitor.back();
  await visitor.has("Deal 1", 1);
  await visitor.reload();
  await visitor.tap("TS");
  await visitor.has("Deal 1", 2);
  await visitor.sees(() => document.querySelector("#warnings").textContent.includes("not saving"), false);
});

test("two tabs keep their own games, and one opens a save from KPat", async ({ visitor, driver }) => {
  await visitor.visit("?deal=2");
  await visitor.tap("6S");
  await visitor.has("Deal 2", 1);
  const first = await driver.getWindowHandle();
  await driver.switchTo().newWindow("tab");
  await visitor.visit("?deal=3");
  await visitor.drop(readFileSync(saveFile("yukon-1-midgame.kpat"), "utf8"));
  await visitor.reads("#status .name", "Deal 1");
  await driver.close();
  await driver.switchTo().window(first);
  await visitor.reload();
  await visitor.has("Deal 2", 1);
});

test("the site takes an update, then works with its host gone @site", async ({ visitor, driver, host }) => {
  await visitor.visit("?deal=1");
  await visitor.tap("5C");
  await visitor.has("Deal 1", 1);
  await visitor.sees(() => navigator.serviceWorker.controller !== null, true);
  host.publishNextBuild();
  await driver.executeScript(() => void navigator.serviceWorker.ready.then((registration) => registration.update()));
  await visitor.press("Update");
  await visitor.sees(() => document.title, "Next Yukon");
  await visitor.has("Deal 1", 1);
  host.stop();
  await visitor.reload();
  await visitor.tap("TS");
  await visitor.has("Deal 1", 2);
});
