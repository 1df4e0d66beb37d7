// A plan as numbered arrows, between the cards where they lie now.

import { el } from "../element.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** A point of a card that is clear of its rank and suit. @param {import("./layout.js").Box} box @param {number} across */
const pointOn = ({ x, y, width, height }, across) => ({
  x: x + width * across,
  y: y + Math.min(height * 0.7, width * 0.65),
});

/** @param {import("../protocol").Arrow} arrow @param {Layout} layout */
function drawArrow({ number, card, host, column, is_current }, { spots, lanes, homes }) {
  const [origin, goal] = [spots.get(card), host ? spots.get(host) : column ? lanes[column - 1] : homes[card[1]]];
  if (!origin || !goal) return undefined;
  const [from, to] = [pointOn(origin, 0.8), pointOn(goal, 0.45)];
  // Each bows to its own left, so that two between the same columns stay apart.
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * 0.15, y: (from.y + to.y) / 2 - (to.x - from.x) * 0.15 };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - 11 * Math.cos(angle + turn)} ${to.y - 11 * Math.sin(angle + turn)}`;
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`;
  return el(
    "g",
    { class: is_current ? "arrow current" : "arrow" },
    el("path", { class: "casing", d }),
    el("path", { d }),
    el("circle", { cx: from.x, cy: from.y, r: 9 }),
    el("text", { x: from.x, y: from.y }, String(number)),
  );
}

/** The earliest lies on top. @param {import("../protocol").Plan | null | undefined} plan @param {Layout} layout */
export function arrows(plan, layout) {
  const drawn = plan?.arrows.map((arrow) => drawArrow(arrow, layout)).reverse();
  return drawn && el("svg", { "aria-hidden": "true" }, ...drawn);
}
