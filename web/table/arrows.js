// A move as an arrow. It runs between the columns and under their last ranks, so that it hides none.

import { el } from "../element.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Box} Box */
/** @typedef {import("./motion.js").Point} Point */
/** @typedef {import("../protocol").Arrow} Arrow */

/** The radius of a number's disc, which sets every other size. @param {Layout} layout */
const unitOf = ({ cardWidth }) => Math.max(7, cardWidth * 0.1);

/** How far down a card its rank reaches, with room for a line to pass. @param {Layout} layout */
const rankDepth = (layout) => layout.cardWidth * (layout.isBold ? 0.5 : 0.42) + unitOf(layout) / 2;

/** The middle of the gap beside a lane or a foundation. @param {Box} box @param {number} side -1 or 1 @param {Layout} layout */
function beside({ x, width }, side, { lanes }) {
  const half = (lanes[1].x - lanes[0].x - lanes[0].width) / 2;
  return side > 0 ? x + width + half : x - half;
}

/** The corners of an arrow. @param {Arrow} arrow @param {Layout} layout @returns {Point[] | undefined} */
function course({ card, host, column }, layout) {
  const { spots, lanes, homes, cardHeight } = layout;
  const [origin, hostSpot] = [spots.get(card), host ? spots.get(host) : undefined];
  const goal = hostSpot ?? (column ? { ...lanes[column - 1], height: cardHeight } : homes[card[1]]);
  if (!origin?.column || (host && !hostSpot)) return undefined;
  const lane = lanes[origin.column - 1];
  const goalLane = hostSpot?.column ? lanes[hostSpot.column - 1] : goal;
  const middle = goal.x + goal.width / 2;
  const side = middle > lane.x + lane.width / 2 || (goalLane === lane && origin.column === 1) ? 1 : -1;
  const [gap, depth] = [beside(lane, side, layout), rankDepth(layout)];
  // A card that shows below its rank is met there, and any other at its edge.
  const meet = (/** @type {Box} */ box, /** @type {number} */ edge) =>
    box.height > depth + unitOf(layout) * 2
      ? { x: box.x + box.width / 2, y: box.y + (depth + Math.min(box.height, cardHeight)) / 2 }
      : { x: edge, y: box.y + box.height / 2 };
  const start = meet(origin, gap);
  const leaving = [start, { x: gap, y: start.y }];
  if (goal.y + goal.height <= lane.y) {
    const y = (goal.y + goal.height + lane.y) / 2;
    return [...leaving, { x: gap, y }, { x: middle, y }, meet(goal, middle)];
  }
  const goalGap = goalLane === lane ? gap : beside(goalLane, -side, layout);
  // A rank is at its card's left, so the head keeps to the left of the gap.
  const end = meet(goal, goalGap + (side > 0 ? 1 : -1.2 * unitOf(layout)));
  const isCrossed = (/** @type {Box} */ { x }) => (x - gap) * (x - goalGap) < 0;
  const floor = Math.max(0, ...[...spots.values()].filter(isCrossed).map(({ y }) => y + depth));
  const y = Math.max(floor, end.y);
  const arriving =
    end.x === middle && host
      ? [{ x: middle, y }]
      : [
          { x: goalGap, y },
          { x: goalGap, y: end.y },
        ];
  return [...leaving, { x: gap, y }, ...arriving, end];
}

/** @param {Point[]} corners @param {number} unit */
function strokes(corners, unit) {
  const apart = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
  const points = corners.filter((point, i) => i === 0 || apart(point, corners[i - 1]) > 0.1);
  const toward = (/** @type {Point} */ from, /** @type {Point} */ to) => {
    const share = Math.min(0.5, unit / apart(from, to));
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const bends = points
    .slice(1, -1)
    .map((point, i) => `L${toward(point, points[i])}Q${point.x} ${point.y} ${toward(point, points[i + 2])}`);
  const [last, end] = points.slice(-2);
  if (!end) return [];
  const angle = Math.atan2(end.y - last.y, end.x - last.x);
  const barb = (/** @type {number} */ turn) =>
    `${end.x - 1.4 * unit * Math.cos(angle + turn)} ${end.y - 1.4 * unit * Math.sin(angle + turn)}`;
  const d = `M${points[0].x} ${points[0].y}${bends.join("")}L${end.x} ${end.y}M${barb(0.6)}L${end.x} ${end.y}L${barb(-0.6)}`;
  const tail = el("circle", { cx: points[0].x, cy: points[0].y, r: unit * 0.6 });
  return [el("path", { class: "casing", d }), el("path", { d }), tail];
}

/** The number of a later step, on the edge of its card. @param {Arrow} arrow @param {number} shift @param {Layout} layout */
function numbered({ card, number }, shift, layout) {
  const [spot, r] = [layout.spots.get(card), unitOf(layout)];
  if (!spot) return undefined;
  const [x, y] = [spot.x + spot.width - r * 0.7, spot.y + r * (1.2 + shift * 2.1)];
  return el(
    "g",
    { class: "arrow" },
    el("circle", { cx: x, cy: y, r }),
    el("text", { x, y, "font-size": r * 1.4 }, String(number)),
  );
}

/**
 * @param {{arrows: Arrow[], poor?: Arrow | null}} scene the first arrow is drawn, and any others are numbered
 * @param {Layout} layout
 */
export function arrows({ arrows: [first, ...later], poor }, layout) {
  const way = (/** @type {Arrow | null | undefined} */ arrow, /** @type {string} */ look) => {
    const corners = arrow && course(arrow, layout);
    return corners && el("g", { class: look }, ...strokes(corners, unitOf(layout)));
  };
  const numbers = later.map((step, i) =>
    numbered(step, later.slice(0, i).filter(({ card }) => card === step.card).length, layout),
  );
  return (first || poor) && el("svg", { "aria-hidden": "true" }, way(poor, "way poor"), way(first, "way"), ...numbers);
}
