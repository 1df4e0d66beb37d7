// Every screen, by axe and in every language.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./fixtures.js";
import { LOST, linkTo, playTwoMoves, recordOf, WIN } from "./games.js";
import { ROOT } from "./hosts.js";

for (const [screen, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("axe finds no violation on any screen @site", async ({ player, page }) => {
      const audit = async (name) => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            name,
          )
          .toEqual([]);
      };
      await player.visit("");
      await player.page.getByText("Skip the lesson").waitFor();
      await audit("lesson");
      await playTwoMoves(player);
      await player.visit(linkTo(recordOf(WIN.slice(0, 55))));
      await player.press("Finish");
      await player.hasWon();
      await audit("win");
      await player.visit(linkTo(LOST.record));
      await player.hasMoved(LOST.length);
      await player.press("Hint");
      await player.offers().first().waitFor();
      await audit("table");
      const panels = {
        n: "new",
        m: "menu",
        l: "lines",
        d: "calendar",
        k: "course",
        g: "unfinished",
        i: "statistics",
        x: "share",
        o: "settings",
        "?": "help",
        v: "review",
      };
      for (const [key, panel] of Object.entries(panels)) {
        await page.keyboard.press(key);
        await page.getByRole("button", { name: "Close" }).waitFor();
        await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
        await audit(panel);
        await player.press("Close");
      }
    });
  });
}

test("each language can be chosen, is kept, and fits a phone @site", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await player.visit();
  await page.keyboard.press("o");
  await player.sheet.waitFor();
  const codes = await page
    .locator("#language option")
    .evaluateAll((options) => options.slice(1).map(({ value }) => value));
  const toolbars = new Set();
  for (const code of codes) {
    await page.locator("#language").selectOption(code);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await expect(page.locator("#language")).toHaveValue(code);
    toolbars.add(await page.locator("#tools").textContent());
    expect(await page.locator("#tools").evaluate((tools) => tools.scrollWidth)).toBe(PHONE.viewport.width);
  }
  expect(toolbars.size).toBe(codes.length);
  await player.visit("");
  await expect(page.locator("html")).toHaveAttribute("lang", codes.at(-1));
});

test("every message that the page names exists @server", async ({ host }) => {
  const { words } = await host.ask({ command: "words" });
  const scripts = readdirSync(join(ROOT, "web"), { recursive: true }).filter((file) => file.endsWith(".js"));
  const source = scripts.map((file) => readFileSync(join(ROOT, "web", file), "utf8")).join();
  const ids = [...source.matchAll(/text\("([\w-]+)"|"(page-[\w-]+)"/g)].map(([, called, listed]) => called ?? listed);
  expect(ids.length).toBeGreaterThan(50);
  expect(ids.filter((id) => !(id in words.messages))).toEqual([]);
});
