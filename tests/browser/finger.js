// Touches a page through Chromium's own input. Each touch carries its time, so a slow machine can
// neither part a double tap nor make a long press of a short one.

/** Two touches this far apart are not a double tap. */
const APART_MS = 450;

export class Finger {
  #page;
  #session;
  #time = 0;
  #down = new Map();

  constructor(page) {
    this.#page = page;
  }

  async #send(type, touchPoints, after) {
    this.#session ??= await this.#page.context().newCDPSession(this.#page);
    this.#time += after;
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: this.#time / 1000 });
  }

  /** `after` is the time since the last touch. Left out, this touch has nothing to do with that one. */
  async press(point, { id = 0, after } = {}) {
    if (after === undefined) {
      await new Promise((resolve) => setTimeout(resolve, this.#time + APART_MS - Date.now()));
      this.#time = Date.now();
    }
    this.#down.set(id, { ...point, id, radiusX: 12, radiusY: 12 });
    await this.#send("touchStart", [...this.#down.values()], after ?? 0);
  }

  async move(point, { id = 0, after = 16 } = {}) {
    Object.assign(this.#down.get(id), point);
    await this.#send("touchMove", [...this.#down.values()], after);
  }

  async lift({ id = 0, after = 16, ending = "touchEnd" } = {}) {
    const point = this.#down.get(id);
    this.#down.delete(id);
    await this.#send(ending, this.#down.size > 0 ? [point] : [], after);
  }

  async tap(point, { slide, lasting = 50, ...options } = {}) {
    await this.press(point, options);
    if (slide) await this.move({ x: point.x + slide.x, y: point.y + slide.y });
    await this.lift({ after: lasting });
  }

  /** `between` waits for the first tap to take effect, which is when a second does harm. */
  async doubleTap(point, between) {
    await this.tap(point);
    await between?.();
    await this.tap({ x: point.x + 3, y: point.y + 2 }, { after: 150 });
  }

  async drag(from, to, ending) {
    await this.press(from, { after: Math.max(Date.now() - this.#time, 1) });
    await this.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.move(to);
    await this.lift({ ending });
  }
}
