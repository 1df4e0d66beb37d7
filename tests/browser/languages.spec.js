// Every language fits a small phone, and the site fetches only the one in use.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { wordsThatDoNotFit } from "./fit.js";
import { expect, PHONE, test } from "./fixtures.js";
import { LOST, linkTo, recordOf, WIN } from "./games.js";
import { ROOT } from "./hosts.js";
import { isOfflineReady } from "./offline.js";

const CODES = readdirSync(join(ROOT, "crates/yukon-session/locales")).map((name) => name.replace(".ftl", ""));

test.use({ ...PHONE, reducedMotion: "reduce" });

for (const code of CODES) {
  test.describe(code, () => {
    test.use({ locale: code });

    test("no word is cut or spills at 360 px @site", async ({ player, page }) => {
      const check = async (screen) => expect.soft(await page.evaluate(wordsThatDoNotFit), screen).toEqual([]);
      await player.visit("");
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      await check("lesson");
      await player.visit(linkTo(LOST.record));
      await expect(page.locator("#status .moves")).toContainText(`${LOST.length}`);
      await page.keyboard.press("h");
      await player.offers().first().waitFor();
      await check("hint");
      await page.keyboard.press("w");
      await player.message.locator("[data-offer=why]").waitFor();
      await check("a lost game");
      for (const key of "mndgixopk?") {
        await page.keyboard.press(key);
        await player.sheet.waitFor();
        await player.sheet.locator("details").evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
        await check(await player.sheet.getAttribute("data-name"));
        await page.keyboard.press("Escape");
        await player.sheet.waitFor({ state: "hidden" });
      }
      await page.keyboard.press("v");
      await page.locator("#review [data-offer=watch]").waitFor();
      await check("review");
      await page.goto("about:blank");
      await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
      await expect(page.locator("#status .moves")).toContainText("55");
      await page.keyboard.press("e");
      await page.locator("#victory button").waitFor();
      await check("win");
    });
  });
}

test.describe("in Mexico", () => {
  test.use({ locale: "es-MX" });

  test("the site fetches Spanish and no other language, and has it offline @site", async ({ player, page, host }) => {
    await player.visit();
    await isOfflineReady(page);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("languages/es.txt")))).toBe(true);
    expect(new Set(host.sent.filter((name) => name.startsWith("languages/")))).toEqual(new Set(["languages/es.txt"]));
    host.stop();
    await player.visit("?deal=2");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });
});

test("German has its own letters unless told otherwise, and Arabic runs from the right", async ({ player, page }) => {
  const jack = () => player.card("JD").locator(".mark .rank").getAttribute("d");
  await player.visit();
  const english = await jack();
  await player.choose("Settings");
  await page.locator("#language").selectOption("de");
  await expect.poll(jack).not.toBe(english);
  await player.sheet.getByLabel(/A, J, Q/).click();
  await expect.poll(jack).toBe(english);
  await page.locator("#language").selectOption("ar");
  await expect(page.locator("#tools")).toHaveCSS("direction", "rtl");
  await expect(page.locator("#table")).toHaveCSS("direction", "ltr");
});
