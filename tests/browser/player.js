// Looks at the page and acts on it as a player does.

import { expect } from "@playwright/test";

export class Player {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.message = page.locator("#message");
    this.warnings = page.locator("#warnings");
    this.announcer = page.locator("#announcer");
    this.sheet = page.getByRole("dialog");
  }

  async visit(link = "?deal=1") {
    await this.page.goto(this.address + link);
    await this.page.locator("[data-card]").first().waitFor();
  }

  async inNewTab(link) {
    const other = new Player(await this.page.context().newPage(), this.address);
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

  /** Each column's face-up cards. */
  columns() {
    return this.page
      .locator("[data-column]")
      .evaluateAll((slots) =>
        slots.map((slot) => [...slot.parentElement.querySelectorAll("[data-card]")].map((card) => card.dataset.card)),
      );
  }

  /** The middle of what shows of a card, or of a column's slot or a foundation's. */
  pointOf(selector) {
    return this.page.evaluate((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
  }

  async drag(card, target) {
    const [from, to] = [await this.pointOf(`[data-card="${card}"]`), await this.pointOf(target)];
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async touchDrag(card, target, ending = "touchEnd") {
    this.finger ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => this.finger.send("Input.dispatchTouchEvent", { type, touchPoints });
    const to = await this.pointOf(target);
    await touch("touchStart", await this.pointOf(`[data-card="${card}"]`));
    await touch("touchMove", to);
    await touch(ending);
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
