// Large words on a small screen, and a browser that darkens pages by itself.

import { outOfReach, wordsOnCards } from "./fit.js";
import { expect, PHONE, test } from "./fixtures.js";
import { LONG_COLUMN, LOST, linkTo, recordOf, WIN } from "./games.js";

test.use({ ...PHONE, reducedMotion: "reduce" });

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  for (const font of [16, 32]) {
    test(`at ${width}×${height} and a font of ${font} px, all is in reach and no word is on a card @site`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: font } });
      const check = async (screen) => {
        await expect.soft.poll(() => page.evaluate(outOfReach), screen).toEqual([]);
        await expect.soft.poll(() => page.evaluate(wordsOnCards), screen).toEqual([]);
      };
      await player.visit("");
      await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
      await check("lesson");
      await player.visit(linkTo(LONG_COLUMN));
      await player.press("Hint");
      await player.offers().first().waitFor();
      await page.keyboard.press("r");
      await page.locator(".news[data-tone=refusal]").waitFor();
      await check("a long column, a hint and a refusal");
      await player.visit(linkTo(LOST.record));
      await player.hasMoved(LOST.length);
      await player.press("Can I win?");
      await player.message.locator("[data-offer=why]").waitFor();
      await check("a lost game");
      for (const key of "mndgixopk?") {
        await page.keyboard.press(key);
        await player.sheet.waitFor();
        await check(await player.sheet.getAttribute("data-name"));
        await player.press("Close");
      }
      await player.press("New");
      await player.press("At a real table");
      await check("editor");
      await player.press("Close");

      await page.addInitScript(() => Object.assign(window, { mayClearStorage: true }));
      await page.goto("about:blank");
      await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
      await player.press("Finish");
      await player.hasWon();
      await player.warnings.getByRole("button").first().waitFor();
      await check("a win under a note");
    });
  }
}

test("one setting makes the words, the toolbar and the ranks larger @site", async ({ player, page }) => {
  const heights = () =>
    Promise.all(
      ["#tools span", "#status .moves", ".mark"].map(
        async (it) => (await page.locator(it).first().boundingBox()).height,
      ),
    );
  await player.visit();
  const before = await heights();
  await player.switchOn("Larger words and cards");
  for (const [i, height] of (await heights()).entries()) expect(height / before[i]).toBeGreaterThan(1.15);
});

test("on its side, a message moves no card @site", async ({ player, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await player.visit(linkTo(LOST.record));
  const places = () => page.locator(".card").evaluateAll((cards) => cards.map((card) => card.style.cssText));
  const before = await places();
  await player.press("Can I win?");
  await player.message.locator("[data-offer=why]").waitFor();
  expect(await places()).toEqual(before);
});

test("a browser's automatic dark mode leaves the light theme's cards alone @site", async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.visit();
  await player.switchOn("Light");
  const picture = () => player.card("7S").screenshot();
  const before = await picture();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await picture()).equals(before)).toBe(true);
});
