// Someone to beat: par, a challenge there and back, and a game that goes to another device.

import { expect, PHONE, test } from "./fixtures.js";
import { linkTo, playTwoMoves, recordOf, WIN } from "./games.js";
import { startProgram } from "./hosts.js";
import { Player } from "./player.js";

const NAME = "<img src=x>&amp;";
const contest = ({ page }) => page.locator(".contest");
const fragmentIn = async (player, label) => new URL(await player.sheet.getByLabel(label).inputValue()).hash;

/** A challenge to deal 1 from another computer, lost after one move. */
async function challengeFrom(name) {
  const host = await startProgram();
  for (const request of [{ command: "new", deal: "1" }, { command: "move", move: "TS-JD" }, { command: "give-up" }])
    await host.ask(request);
  const link = host.run(["challenge", "--name", name]).trim().split(" ").at(-1);
  await host.stop();
  return `#${link}`;
}

test("a win is set against the coach's, and can be sent", async ({ player }) => {
  await player.visit(linkTo(recordOf(WIN)));
  await expect(contest(player)).toContainText(/you needed \d+ and the coach|could not win/);
  await player.press("Challenge a friend");
  await player.sheet.getByLabel("Your name").pressSequentially("Sam");
  await expect(player.sheet).toContainText("Sam won these cards");
  expect(await fragmentIn(player, "The link to send")).toMatch(/^#challenge=[\w-]+$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer learns, plays the challenge, compares and sends theirs back", async ({ player, page }) => {
    await page.addInitScript(() => Object.assign(window, { isNewcomer: true }));
    await player.visit(await challengeFrom(NAME));
    await expect(player.message).toContainText(`${NAME} lost these cards`);
    expect(page.url()).not.toContain("challenge");
    await page.reload();
    await player.press("Learn by playing");
    await player.press("Skip the lesson");
    await expect(player.message).toContainText("Can you do better?");
    await expect(player.message).not.toContainText("New to Yukon");

    const tab = await player.inNewTab("");
    await expect(tab.message).toContainText("Can you do better?");
    await tab.page.close();
    await player.card("5C").click();
    await player.hasMoved(1);
    await player.choose("Compare");
    await expect(player.sheet).toContainText("once yours has ended");
    await expect(player.sheet).not.toContainText("J♦");
    await player.press("Give up");
    await expect(player.sheet).toContainText("Your games parted at move 1");
    await expect(player.sheet.getByRole("columnheader", { name: NAME })).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
    await expect(player.sheet).toContainText("Send yours back");
  });
});

test("a link that is cut short leaves the game as it was", async ({ player, page }) => {
  await playTwoMoves(player);
  const link = await challengeFrom("Sam");
  await page.evaluate((hash) => Object.assign(location, { hash }), link.slice(0, -20));
  await expect(player.message).toContainText("cut short or damaged");
  await player.hasMoved(2);
  await expect(page.locator(".badge")).toHaveCount(0);
});

test("a game goes to another device and comes back as the same one", async ({ player, host, browser }, { project }) => {
  const isSite = project.name === "site";
  const far = isSite ? host : await startProgram();
  const linkFrom = async (sender) => {
    await (isSite ? sender.choose("Continue on another device") : sender.page.keyboard.press("q"));
    await expect(sender.sheet.getByRole("img", { name: "QR code" })).toBeVisible();
    return fragmentIn(sender, "A link for your own devices");
  };
  await playTwoMoves(player);
  const other = new Player(await (await browser.newContext({ locale: "en-GB" })).newPage(), far.address, far.key);
  await other.visit(await linkFrom(player));
  await other.hasMoved(2);
  await other.card("8D").click();
  await other.hasMoved(3);
  await player.visit(await linkFrom(other));
  await player.hasMoved(3);
  await other.page.context().close();
  if (!isSite) await far.stop();
});

test("a pasted link has a title and a picture", async ({ host, request }) => {
  const page = await (await request.get(host.address)).text();
  expect(page).toContain('property="og:title"');
  const picture = await request.get(new URL(page.match(/og:image" content="(.+?)"/)[1], host.address).href);
  expect(picture.headers()["content-type"]).toBe("image/png");
});
