// A table in another form than board text is shown in the editor, with how it was read.

import { expect, PHONE, test } from "./fixtures.js";

const FACE_UP = "QD\n5C 6D 6C 9D 8H\n2D 8S KS AH TS\n4S 7C 9S 9H 7H\n6S TC 2H 3D KH\n2S 3H 5H 7D 5S\nAD 8D AS TH JH";
const KNOWN = "Foundations: KC KD 10H KS\nKH QH | JH\n-\n-\n-\n-\n-\n-";

test.use(PHONE);

async function paste(player, text) {
  await player.press("New");
  await player.sheet.locator("summary").click();
  await player.sheet.locator("textarea").fill(text);
  await player.press("Start");
}

test("a pasted table starts only once it is confirmed", async ({ player }) => {
  await player.visit("?deal=1");
  await paste(player, `Russian\n${FACE_UP}`);
  await expect(player.sheet).toContainText("Read as Russian, with 21 cards face down.");
  await expect(player.title).toHaveText("Deal 1");
  await player.press("Start");
  await expect(player.title).toContainText("Russian");
  await expect.poll(() => player.columns()).toEqual(FACE_UP.split("\n").map((column) => column.split(" ")));
});

test("a file keeps the face-down cards that it names, though its game is corrected", async ({ player, page }) => {
  await player.visit("?deal=1");
  await player.choose("Share and files");
  const file = { name: "table.txt", mimeType: "text/plain", buffer: Buffer.from(KNOWN) };
  await player.sheet.getByLabel("Open a file").setInputFiles(file);
  await expect(player.sheet).toContainText("Read as Yukon, with 2 cards face down.");
  await player.sheet.getByRole("combobox").selectOption("alaska");
  await expect(player.sheet).not.toContainText("Read as");
  await player.press("Start");
  await expect(player.title).toContainText("Alaska");
  await player.card("JH").click();
  await expect(page.locator('[data-card="QH"]')).toBeAttached();
  await expect(player.sheet).toBeHidden();
});

test("a table that is refused stays to be mended", async ({ player }) => {
  await player.visit("?deal=1");
  await paste(player, `## Russian\n${FACE_UP}`);
  await expect(player.sheet).toContainText("may name a game");
  await expect(player.sheet.locator("textarea")).toHaveValue(/^## Russian/);
});
