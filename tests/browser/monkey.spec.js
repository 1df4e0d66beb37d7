// A seeded monkey plays on a phone. After every step the screen must equal the stored game, no move
// may have been made that the step did not name, and what stands must still be on offer.
// MONKEY_SEEDS=1,2,3 and MONKEY_STEPS=1000 let it play longer.

import { expect, test } from "./fixtures.js";
import { dice, LOST, linkTo, recordOf, WIN } from "./games.js";

const SEEDS = (process.env.MONKEY_SEEDS ?? "1,2,3").split(",").map(Number);
const STEPS = Number(process.env.MONKEY_STEPS ?? 45);
const STARTS = ["?deal=172", linkTo(LOST.record), linkTo(recordOf(WIN.slice(0, 52)))];
const HARMLESS =
  /^(view|pick|clock|elapsed|words|open|nudge|grade|ask-verdict|unwon|dismiss|sign|study|prepare|par|pause|challenge|compare|hand-over|history|calendar|look-up|stats-of|puzzles|history-of|unfinished|lines|export)$/;

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

/** Records what the page asks of the engine, and the last situation that it was told. */
function eavesdrop() {
  const send = window.fetch;
  Object.assign(window, { asked: [], waiting: 0 });
  window.fetch = async (address, options) => {
    if (options?.body) window.asked.push(JSON.parse(options.body));
    window.waiting++;
    const response = await send(address, options);
    const { situation } = await response
      .clone()
      .json()
      .catch(() => ({}));
    const read = response.json.bind(response);
    window.situation = situation ?? window.situation;
    // The page has taken the reply in by the time that this counts it.
    const done = () => setTimeout(() => window.waiting--);
    if (options?.body) response.json = () => read().finally(done);
    else done();
    return response;
  };
}

class Monkey {
  constructor(player, seed) {
    Object.assign(this, { player, page: player.page, finger: player.finger, roll: dice(seed) });
  }

  pick = (choices) => choices[this.roll(choices.length)];
  isAnswered = () => this.page.waitForFunction(() => window.waiting === 0);

  /** A face-up card, more often one that can move, and a point anywhere on what shows of it. */
  async aim() {
    const all = await this.page.locator("[data-card]:not(.home)").evaluateAll((cards) =>
      cards.map((card) => ({
        card: card.dataset.card,
        label: card.ariaLabel,
        ...card.getBoundingClientRect().toJSON(),
      })),
    );
    const movable = all.filter(({ label }) => label.includes("can move"));
    const { card, x, y, width, height } = this.pick(movable.length && this.roll(4) ? movable : all) ?? {
      x: 5,
      y: 120,
      width: 9,
      height: 9,
    };
    return { card, point: { x: x + 2 + this.roll(width - 4), y: y + 2 + this.roll(height - 4) } };
  }

  /** Each step returns what it named: the start of a move, or another command. */
  steps = {
    tap: async () => {
      const { card, point } = await this.aim();
      await this.finger.tap(point);
      return card;
    },
    "double tap": async () => {
      const { card, point } = await this.aim();
      await this.finger.doubleTap(point, this.isAnswered);
      return card;
    },
    "shaky tap": async () => {
      const { card, point } = await this.aim();
      await this.finger.tap(point, { slide: { x: this.roll(21) - 10, y: this.roll(21) - 10 } });
      return card;
    },
    drag: async () => {
      const { card, point } = await this.aim();
      const thumb = this.roll(2) && (await this.aim());
      const column = 1 + this.roll(7);
      const [from, to] = [
        card ? await this.player.at(card) : point,
        await this.player.pointOf(`[data-column="${column}"]`),
      ];
      if (thumb) await this.finger.press(thumb.point, { id: 1 });
      // It goes by way of the table's corner, so that it is never short enough for a tap.
      await this.finger.press(from);
      await this.finger.move({ x: 1, y: 1 });
      await this.finger.move({ x: to.x, y: to.y + 40 });
      await this.finger.lift();
      if (thumb) await this.finger.lift({ id: 1 });
      return `${card}-(${[column, ...(await this.player.columns())[column - 1]].join("|")})$`;
    },
    keys: async () => {
      for (const key of [String(1 + this.roll(7)), ...Array(this.roll(4)).fill("ArrowUp")])
        await this.page.keyboard.press(key);
      const card = await this.page.locator(":focus").getAttribute("data-card");
      await this.page.keyboard.press("Enter");
      return card;
    },
    toolbar: async () => {
      const action = this.pick(["undo", "undo", "redo", "hint", "verdict"]);
      await this.finger.tap(await this.player.pointOf(`#tools [data-action=${action}]`));
      return action === "hint" ? undefined : action;
    },
    offer: async () => {
      const offers = await this.page.evaluate(() => window.situation.prompt?.offers ?? []);
      const offer = this.pick(offers.filter(({ action }) => /play-hint|rewind|undo|restart|finish/.test(action)));
      if (offer)
        await this.finger.doubleTap(await this.player.pointOf(`[data-offer=${offer.action}]`), this.isAnswered);
      return offer?.command.move ?? offer?.command.command;
    },
    sheet: async () => {
      await this.page.keyboard.press(this.pick([..."nmlgixo?"]));
      await this.player.sheet.waitFor();
      await this.isAnswered();
      await this.page.keyboard.press(this.pick([..."uf3"]));
      const { y } = await this.player.sheet.boundingBox();
      if (y > 80)
        await this.finger.doubleTap({ x: 30 + this.roll(300), y: y - 50 }, () =>
          this.player.sheet.waitFor({ state: "hidden" }),
        );
      else await this.page.keyboard.press("Escape");
      await this.player.sheet.waitFor({ state: "hidden" });
    },
    reload: async () => {
      await this.page.reload();
      await this.player.title.waitFor({ state: "attached" });
    },
    rotation: async () => {
      const { width, height } = this.page.viewportSize();
      await this.page.setViewportSize({ width: height, height: width });
      await this.page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
    },
  };

  /** Each column as the page shows it, in the form of board text with its face-down cards left blank. */
  shown() {
    return this.page.locator("[data-column]").evaluateAll((slots) =>
      slots.map((slot) => {
        const cards = [...slot.parentElement.querySelectorAll(".card")];
        cards.sort((a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft);
        return cards.map((card) => card.dataset.card ?? "<>").join(" ") || "-";
      }),
    );
  }
}

for (const seed of SEEDS) {
  test(`the monkey with seed ${seed} is never surprised @server`, async ({ player, page, host }) => {
    test.setTimeout(STEPS * 6000);
    await page.addInitScript(eavesdrop);
    await player.visit(STARTS[seed % STARTS.length]);
    const monkey = new Monkey(player, seed);
    const kinds = [...Object.keys(monkey.steps), "tap", "drag", "toolbar", "offer"];
    let changes = 0;
    for (let count = 1; count <= STEPS; count++) {
      await monkey.isAnswered();
      // A tap in the middle of a won table would deal again, and rightly.
      const isWon = (await page.locator("#victory h2").count()) > 0;
      const kind = isWon ? monkey.pick(["toolbar", "reload", "rotation"]) : monkey.pick(kinds);
      const step = `step ${count}, ${kind}`;
      const stood = await page.evaluate(() => window.asked.splice(0) && window.situation.prompt?.kind);
      const named = await monkey.steps[kind]();
      await monkey.isAnswered();

      const { asked, situation } = await page.evaluate(() => ({ asked: window.asked, situation: window.situation }));
      const done = asked.filter(({ command }) => !HARMLESS.test(command)).map(({ move, command }) => move ?? command);
      expect(done, step).toEqual(named && done.length ? [expect.stringMatching(`^${named}`)] : []);
      changes += done.length;

      const stored = host.run(["show"]).replace(/<..>/g, "<>").trim().split("\n").slice(-7);
      await expect.poll(() => monkey.shown(), step).toEqual(stored);
      await expect(page.locator(".lifted"), step).toHaveCount(0);

      if (stood && done.length === 0 && !["reload", "toolbar"].includes(kind))
        expect(situation.prompt?.kind, step).toBe(stood);
      const offers = situation.prompt?.offers.filter(
        ({ action }) => situation.prompt.kind !== "won" || action !== "new",
      );
      await expect(player.offers(), step).toHaveText(offers?.map(({ label }) => label) ?? []);
    }
    expect(changes).toBeGreaterThan(STEPS / 10);
  });
}
