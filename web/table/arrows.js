// A plan as numbered arrows, and the move that was played, between the cards where they lie now.

import { el } from "../element.js";
import { backKey } from "./layout.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {Pick<import("../protocol").Arrow, "card" | "host" | "column">} Ends */

/** The radius of a number's disc, which sets every other size. @param {Layout} layout */
const unitOf = ({ cardWidth }) => Math.max(8, cardWidth * 0.115);

/**
 * A point on a card that keeps clear of its rank.
 * @param {import("./layout.js").Box} box @param {Layout} layout @param {number} inset from a strip's right edge
 */
function pointOn({ x, y, width, height }, { cardHeight }, inset) {
  const isWhole = height > cardHeight * 0.8;
  return isWhole ? { x: x + width / 2, y: y + cardHeight * 0.55 } : { x: x + width - inset, y: y + height * 0.6 };
}

/** @param {Ends} ends @param {Layout} layout @param {number} shift how many numbers already stand on its card */
function course({ card, host, column }, layout, shift) {
  const { spots, lanes, homes } = layout;
  const [origin, goal] = [spots.get(card), host ? spots.get(host) : column ? lanes[column - 1] : homes[card[1]]];
  if (!origin || !goal) return undefined;
  const unit = unitOf(layout);
  const [from, to] = [pointOn(origin, layout, unit * (layout.isBold ? 0.8 : 2)), pointOn(goal, layout, unit * 2)];
  from.y += shift * unit * 2.1;
  // Each bows to its own left, so that two between the same columns stay apart.
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * 0.15, y: (from.y + to.y) / 2 - (to.x - from.x) * 0.15 };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - 1.3 * unit * Math.cos(angle + turn)} ${to.y - 1.3 * unit * Math.sin(angle + turn)}`;
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  const head = `M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`;
  const strokes = [
    el("path", { class: "casing", d: shaft + head }),
    el("path", { class: "shaft", d: shaft }),
    el("path", { d: head }),
  ];
  return { from, strokes };
}

/** @param {import("../protocol").Arrow[]} steps @param {Layout} layout */
function numbered(steps, layout) {
  const drawn = steps.flatMap((step, i) => {
    const way = course(step, layout, steps.slice(0, i).filter(({ card }) => card === step.card).length);
    return way ? [{ ...way, ...step, look: step.is_current ? " current" : "" }] : [];
  });
  // The earliest lies on top, and no shaft crosses a number.
  drawn.reverse();
  const r = unitOf(layout);
  return [
    ...drawn.map(({ strokes, look }) => el("g", { class: `way${look}` }, ...strokes)),
    ...drawn.map(({ from: { x, y }, number, look }) =>
      el(
        "g",
        { class: `arrow${look}` },
        el("circle", { cx: x, cy: y, r }),
        el("text", { x, y, "font-size": r * 1.3 }, String(number)),
      ),
    ),
  ];
}

/** @param {import("../protocol").View} view @param {string} move such as `8H-9S` @param {Layout} layout */
function playedMove(view, move, layout) {
  const card = move.slice(0, 2);
  const column = view.picks[card]?.destinations.find((destination) => destination.move === move)?.column;
  if (column === undefined) return undefined;
  const way = course(
    { card, column, host: column ? (view.columns[column - 1].cards.at(-1) ?? null) : null },
    layout,
    0,
  );
  if (!way) return undefined;
  const start = el("circle", { cx: way.from.x, cy: way.from.y, r: unitOf(layout) / 2 });
  return el("g", { class: "way played" }, ...way.strokes, start);
}

/**
 * @param {{view: import("../protocol").View, hidden: import("../protocol").HiddenCard[],
 *   plan?: import("../protocol").Plan | null, played?: string | null}} scene
 * @param {Layout} layout
 */
export function arrows({ view, hidden, plan, played }, layout) {
  if (!plan && !played) return undefined;
  // A review's plan may go on to cards that are still face down.
  const spots = new Map(layout.spots);
  for (const { card, column, depth } of hidden) {
    const spot = spots.get(backKey(column, depth));
    if (spot) spots.set(card, spot);
  }
  const drawn = [played && playedMove(view, played, layout), ...numbered(plan?.arrows ?? [], { ...layout, spots })];
  return el("svg", { "aria-hidden": "true" }, ...drawn);
}
