// Looks at the page and acts on it as a player does.

import { expect } from "@playwright/test";
import { Finger } from "./finger.js";

/** The address with the key of `yukon web`, if there is one. */
export function withKey(address, key) {
  if (!key) return address;
  const url = new URL(address);
  url.searchParams.set("key", key);
  return url.href;
}

export class Player {
  /** The first visit gives the browser the `key`. */
  constructor(page, address, key) {
    this.key = key;
    this.page = page;
    this.address = address;
    this.message = page.locator("#message");
    this.warnings = page.locator("#warnings");
    this.announcer = page.locator("#announcer");
    this.sheet = page.getByRole("dialog");
    this.title = page.locator("#status .name");
    this.finger = new Finger(page);
  }

  async visit(link = "?deal=1") {
    // Unless a test says otherwise, the browser promises to keep its storage, and no note comes up in mid-game.
    this.promise ??= await this.page
      .addInitScript(() => {
        if (navigator.storage) navigator.storage.persist = async () => !window.mayClearStorage;
        // Nor is the lesson on offer.
        if (!window.isNewcomer && location.host) sessionStorage.setItem("yukon-newcomer", "false");
      })
      .then(() => true);
    await this.page.goto(withKey(this.address + link, this.key));
    this.key = undefined;
    await this.page.locator("[data-card]").first().waitFor();
  }

  async inNewTab(link) {
    const other = new Player(await this.page.context().newPage(), this.address, this.key);
    await other.visit(link);
    return other;
  }

  card = (name) => this.page.locator(`[data-card="${name}"]`);
  press = (name) => this.page.getByRole("button", { name, exact: true }).last().click();
  hasMoved = (count) => expect(this.page.locator("#status .moves")).toHaveText(`Moves: ${count}`);
  hasWon = () => expect(this.page.getByRole("heading", { name: "You won" })).toBeVisible();

  async choose(name) {
    await this.press("Menu");
    await this.press(name);
  }

  /** A control shows the engine's state, which may follow the click by a moment. */
  async tick(label, checked = true) {
    const control = this.sheet.getByLabel(label);
    if ((await control.isChecked()) !== checked) await control.click();
    await expect(control).toBeChecked({ checked });
  }

  async switchOn(...labels) {
    await this.choose("Settings");
    for (const label of labels) await this.tick(label);
    await this.press("Close");
  }

  /** Asserts the moves made so far, once every request that is on its way has been answered. */
  async hasMovedOnly(count) {
    await this.page.keyboard.press("x");
    await this.sheet.getByLabel("This game, with your moves").waitFor();
    await this.page.keyboard.press("Escape");
    await this.sheet.waitFor({ state: "hidden" });
    await this.hasMoved(count);
  }

  /** The labels of the buttons that the bar offers. */
  offers = () => this.message.locator(".button:not(.contest *)");
  at = (card) => this.pointOf(`[data-card="${card}"]`);

  /** Each column's face-up cards. */
  columns() {
    return this.page
      .locator("[data-column]")
      .evaluateAll((slots) =>
        slots.map((slot) => [...slot.parentElement.querySelectorAll("[data-card]")].map((card) => card.dataset.card)),
      );
  }

  /** The middle of what shows of a card, or of anything else that a selector or a locator finds. */
  pointOf(target) {
    return (typeof target === "string" ? this.page.locator(target) : target).first().evaluate((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  async drag(card, target) {
    const [from, to] = [await this.pointOf(`[data-card="${card}"]`), await this.pointOf(target)];
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async touchDrag(card, target, ending) {
    await this.finger.drag(await this.at(card), await this.pointOf(target), ending);
  }

  /** Plays the move that is lit. */
  playLit = () => this.page.locator("[data-card][data-light=advised]").click();

  /** Solves the position of a lesson by its hints. */
  async followNudges() {
    const prompt = this.message.locator(".prompt");
    while ((await prompt.getAttribute("data-tone")) === "puzzle") {
      const [before, isLit] = [await prompt.textContent(), await this.page.locator("[data-light=advised]").count()];
      await (isLit ? this.playLit() : this.page.locator("#tools").getByRole("button", { name: "Hint" }).click());
      await expect(prompt).not.toHaveText(before);
    }
  }

  /** Plays moves by some means, passing over those of cards that have gone home by themselves. */
  async playThrough(moves, play) {
    for (const move of moves) {
      const [card, host] = move.split("-");
      const columns = await this.columns();
      const from = columns.findIndex((cards) => cards.includes(card));
      if (from < 0) continue;
      const to = columns.findIndex((cards) => (host === "E" ? cards.length === 0 : cards.at(-1) === host));
      const target = host === "F" ? `[data-home="${card[1]}"]` : `[data-column="${to + 1}"]`;
      const load = columns[from].length - 1 - columns[from].indexOf(card);
      await play({ card, target, from: from + 1, to: host === "F" ? "f" : to + 1, load });
      await this.page.waitForFunction(
        ([card, column]) => !document.querySelector(`[data-column="${column}"] ~ [data-card="${card}"]`),
        [card, from + 1],
      );
    }
  }

  /** Waits until nothing moves and every card's picture is in its place. */
  async isSettled() {
    const strays = () => {
      if (document.getAnimations().some((animation) => animation.playState === "running")) return ["moving"];
      const isAstray = (card) => {
        const [place, picture] = [card, card.firstChild].map((node) => node.getBoundingClientRect());
        return Math.hypot(place.x - picture.x, place.y - picture.y) > 1 || Math.abs(place.width - picture.width) > 1;
      };
      return [...document.querySelectorAll(".card")].filter(isAstray).map((card) => card.dataset.card ?? "back");
    };
    await expect.poll(() => this.page.evaluate(strays)).toEqual([]);
  }
}
