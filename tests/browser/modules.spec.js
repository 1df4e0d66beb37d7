// The page's modules, with no browser: how they hang together, and those that only calculate.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { advance } from "../../web/input/gesture.js";
import { isBack, layOut, RANKS, SUITS } from "../../web/table/layout.js";
import { targetAt } from "../../web/table/places.js";
import { dice } from "./games.js";
import { ROOT } from "./hosts.js";

const WEB = join(ROOT, "web");
/** These are run, not imported. */
const ENTRIES = ["boot.js", "service-worker.js", "engine/worker.js"];
const filesOf = (ending) => readdirSync(WEB, { recursive: true }).filter((file) => file.endsWith(ending));
const modules = filesOf(".js").filter((file) => !ENTRIES.includes(file));

test("importing a module does nothing, and none keeps a variable @site", async () => {
  for (const file of modules) {
    // There is no document or window here, so a module that reached for one would throw.
    await import(pathToFileURL(join(WEB, file)));
    expect(readFileSync(join(WEB, file), "utf8"), file).not.toMatch(/^(export )?(let|var) /m);
  }
  expect(modules.length).toBeGreaterThan(30);
});

test("no modules import each other in a circle @site", async () => {
  const options = { absWorkingDir: WEB, bundle: true, write: false, metafile: true, outdir: "unused" };
  const { inputs } = (await build({ ...options, entryPoints: filesOf(".js"), format: "esm" })).metafile;
  const cleared = new Set();
  const visit = (file, path) => {
    if (cleared.has(file)) return;
    expect(path, [...path, file].join(" → ")).not.toContain(file);
    for (const imported of inputs[file].imports) visit(imported.path, [...path, file]);
    cleared.add(file);
  };
  for (const file of Object.keys(inputs)) visit(file, []);
  expect(cleared.size).toBe(modules.length + ENTRIES.length);
});

test("no colour depends on a function that iOS 16 lacks @site", () => {
  for (const file of filesOf(".css")) {
    expect(readFileSync(join(WEB, file), "utf8"), file).not.toMatch(/light-dark\(|color-mix\(/);
  }
});

const PLAIN = { large_marks: false, left_handed: false };
const roomOf = (width, height) => ({ width, height, steadyHeight: height, isWide: width > height });
const PHONE_ROOM = roomOf(390, 614);
const DECK = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** A view whose columns have these many cards face up. */
function viewOf(lengths, hidden = [0, 1, 2, 3, 4, 5, 6]) {
  const deck = [...DECK];
  const columns = lengths.map((length, i) => ({ hidden: length ? hidden[i] : 0, cards: deck.splice(0, length) }));
  return { columns, foundations: { C: 0, D: 0, H: 0, S: 0 } };
}

test("on an upright phone a strip is 44 px wherever there is room @site", () => {
  const { spots, cardHeight, backDepths } = layOut(viewOf([1, 5, 9, 5, 5, 5, 9]), PHONE_ROOM, PLAIN);
  const heights = [...spots].filter(([key]) => !isBack(key)).map(([, { height }]) => height);
  expect(new Set(heights)).toEqual(new Set([44, cardHeight]));
  expect(backDepths).toEqual([0, 11, 20, 30, 40, 50, 60]);
});

test("a move shifts no card in a column that it does not touch @site", () => {
  const lastColumns = (lengths) =>
    [...layOut(viewOf(lengths), PHONE_ROOM, PLAIN).spots].filter(([, { column }]) => column > 2);
  for (let moved = 1; moved < 22; moved++) {
    expect(lastColumns([22 - moved, 1 + moved, 3, 3, 3, 3, 12])).toEqual(lastColumns([22, 1, 3, 3, 3, 3, 12]));
  }
});

test("on its side, a phone gives a folded column the room to keep its marks large @site", () => {
  const layoutOf = (length) => layOut(viewOf([1, length, 1, 1, 1, 1, 1]), roomOf(594, 390), PLAIN);
  const [short, long] = [5, 24].map(layoutOf);
  expect(long.spots.get("3S").isTile).toBe(true);
  expect(long.spots.get("3S").mark).toBeGreaterThan(short.spots.get("3S").mark * 0.85);
  expect(long.cardWidth).toBeGreaterThan(short.cardWidth * 0.85);
});

test("every point of a card's strip finds that card, in any layout @site", () => {
  const roll = dice(1);
  for (let round = 0; round < 200; round++) {
    const lengths = Array(7).fill(0);
    const favourite = roll(7);
    for (let card = 0; card < 31; card++) lengths[roll(3) ? favourite : roll(7)]++;
    const taste = { large_marks: !roll(3), left_handed: !roll(3) };
    const layout = layOut(viewOf(lengths), roomOf(320 + roll(1000), 320 + roll(700)), taste);
    const missed = [...layout.spots].filter(([key, { x, y, width, height }]) => {
      const corners = [x + 0.5, x + width - 0.5].flatMap((x) => [y + 0.5, y + height - 1].map((y) => ({ x, y })));
      return corners.some((point) => targetAt(layout, point).card !== (isBack(key) ? undefined : key));
    });
    expect(missed).toEqual([]);
  }
});

test.describe("a gesture @site", () => {
  const layout = layOut(viewOf([1, 5, 5, 5, 5, 5, 5]), PHONE_ROOM, PLAIN);
  const on = (card, dx = 0, dy = 0) => {
    const { x, y } = layout.spots.get(card);
    return { x: x + 20 + dx, y: y + 20 + dy };
  };
  /** What comes of inputs, each `[time, kind, finger, point]`. */
  const intents = (inputs, traits = {}) => {
    let gesture = [];
    return inputs.flatMap(([time, kind, id, at]) => {
      const step = advance(gesture, { time, kind, id, at, ...traits }, layout);
      gesture = step.gesture;
      return step.intent ? [`${step.intent.kind} ${step.intent.card}`] : [];
    });
  };
  const stroke = (id, card, from, lasting, dx = 0, dy = 0) => [
    [from, "down", id, on(card)],
    [from + 1, "move", id, on(card, dx, dy)],
    [from + lasting, "up", id, on(card, dx, dy)],
  ];

  test("is a tap on the card first touched, until it has slid 25 px", () => {
    for (let far = 0; far <= 60; far++) {
      for (const [x, y] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const kind = far < 25 ? "tap" : "drop";
        expect(intents(stroke(1, "3S", 0, 100, far * x, far * y))).toEqual([`${kind} 3S`]);
      }
    }
  });

  test("that comes back, or takes its time, is no tap", () => {
    for (const far of [20, 25, 80]) {
      const [down, away] = stroke(1, "3S", 0, 100, far);
      expect(intents([down, away, [100, "up", 1, on("3S")]])).toEqual(["drop 3S"]);
      expect(intents(stroke(1, "3S", 0, 400, far))).toEqual(["drop 3S"]);
    }
  });

  test("picks up when it is long, however long", () => {
    expect([100, 800, 5000].map((lasting) => intents(stroke(1, "3S", 0, lasting)))).toEqual([
      ["tap 3S"],
      ["pick-up 3S"],
      ["pick-up 3S"],
    ]);
    expect(intents(stroke(1, "3S", 0, 800), { isMouse: true })).toEqual(["tap 3S"]);
  });

  test("is the same beside a thumb, whenever that comes and goes", () => {
    for (const [dx, meant] of [
      [0, "tap 3S"],
      [90, "drop 3S"],
    ]) {
      for (const [from, until] of [
        [0, 1050],
        [0, 1200],
        [0, 9000],
        [990, 1200],
        [1050, 1200],
        [1050, 2000],
      ]) {
        const inputs = [...stroke(1, "3S", 1000, 100, dx), ...stroke(2, "4H", from, until - from, 8)];
        expect(intents(inputs.sort(([a], [b]) => a - b)), `${from} to ${until}`).toEqual([meant]);
      }
    }
  });

  test("that echoes a tap can still drag", () => {
    expect([0, 90].map((dx) => intents(stroke(1, "3S", 0, 100, dx), { isEcho: true }))).toEqual([[], ["drop 3S"]]);
  });
});
