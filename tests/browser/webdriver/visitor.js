// Looks at the page and acts on it as a player does, through WebDriver.

import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";
import { withKey } from "../player.js";

export class Visitor {
  constructor(driver, address, key) {
    this.key = key;
    this.driver = driver;
    this.address = address;
  }

  /** Waits for a function, run in the page, to give this value. A page that is loading is asked again. */
  sees(look, expected, ...values) {
    const ask = () => this.driver.executeScript(look, ...values).catch(String);
    return expect.poll(ask, { intervals: [50, 100, 200] }).toEqual(expected);
  }

  reads(selector, text) {
    const look = (selector) => document.querySelector(selector)?.textContent;
    return this.sees(look, expect.stringContaining(text), selector);
  }

  async has(title, moves) {
    const look = () => [".name", ".moves"].map((part) => document.querySelector(`#status ${part}`)?.textContent);
    await this.sees(look, [title, `Moves: ${moves}`]);
  }

  async visit(link) {
    await this.driver.get(withKey(this.address + link, this.key));
    this.key = undefined;
    await this.sees(() => document.querySelector("[data-card]") !== null, true);
    await this.driver.executeScript(() => (window.isOld = true));
  }

  /** A page of the static site that was kept for Back loads itself again. */
  async back() {
    await this.driver.navigate().back();
    await this.sees(() => Boolean(window.isOld) && document.documentElement.dataset.engine === "worker", false);
  }

  /** WebDriver's own refresh would pass by Firefox's service worker. */
  async reload() {
    await this.driver.executeScript(() => {
      window.isOld = true;
      setTimeout(() => location.reload());
    });
    await this.sees(() => Boolean(window.isOld), false);
  }

  /** The middle of an element, once it is there and nothing moves. */
  async #pointOf(locator) {
    const find = async () => {
      const element = (await this.driver.findElements(locator)).at(-1);
      return this.driver.executeScript((element) => {
        const isMoving = ({ playState, effect }) => playState === "running" && effect.getTiming().iterations < Infinity;
        if (document.getAnimations().some(isMoving)) return null;
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return width > 0 ? { x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 } : null;
      }, element);
    };
    return this.driver.wait(() => find().catch(() => null), 60_000, `Nothing steady at ${locator}`, 50);
  }

  async #click(locator) {
    const point = await this.#pointOf(locator);
    await this.driver.actions({ async: true }).move(point).press().release().perform();
  }

  tap = (card) => this.#click(By.css(`[data-card="${card}"]`));
  press = (name) => this.#click(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`));

  async drag(card, host) {
    const [from, to] = await Promise.all([card, host].map((name) => this.#pointOf(By.css(`[data-card="${name}"]`))));
    const halfway = { x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1, duration: 0 };
    await this.driver.actions({ async: true }).move(from).press().move(halfway).move(to).release().perform();
  }

  /** Drops a file on the page. */
  drop(content) {
    return this.driver.executeScript((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "saved"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, content);
  }
}
