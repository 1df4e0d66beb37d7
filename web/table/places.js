// Finds what lies at a point, from the layout alone. A browser's own answer cannot be trusted: it
// moves a touch to whichever nearby element looks most like a button.

import { isBack } from "./layout.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./motion.js").Point} Point */
/** A column from 1, or null for the foundations. @typedef {number | null} Place */

/** @param {import("./layout.js").Box} box @param {Point} point */
const distance = (box, { x, y }) =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));

/** Every place, the nearest first. @param {Layout} layout @param {Point} point */
function placesNear({ lanes, homes }, point) {
  return [
    ...lanes.map((lane, i) => ({ place: i + 1, far: distance(lane, point) })),
    { place: null, far: Math.min(...Object.values(homes).map((home) => distance(home, point))) },
  ].sort((a, b) => a.far - b.far);
}

/**
 * The place under a point, and the face-up card if there is one. The gap beside a card counts as the card.
 * @param {Layout} layout @param {Point} point
 * @returns {{place?: Place, card?: string}}
 */
export function targetAt(layout, point) {
  const reach = layout.cardWidth * 0.15;
  const [{ place, far }] = placesNear(layout, point);
  if (far > reach) return {};
  const [nearest] = [...layout.spots]
    .filter(([key, { column }]) => column !== null && column === place && !isBack(key))
    .filter(([, { y, height }]) => y <= point.y && point.y < y + height)
    .map(([card, spot]) => ({ card, far: distance(spot, point) }))
    .sort((a, b) => a.far - b.far);
  return nearest?.far <= reach ? { place, card: nearest.card } : { place };
}

/**
 * Where a card that is let go is meant to land. It is enough for it to overlap a place where it may go.
 * @param {Layout} layout @param {string} card @param {Point} corner its top left @param {Place[]} allowed
 * @returns {Place | undefined} undefined if it goes back
 */
export function landing(layout, card, corner, allowed) {
  const spot = layout.spots.get(card);
  if (!spot?.column) return undefined;
  const places = placesNear(layout, { x: corner.x + spot.width / 2, y: corner.y + layout.cardHeight / 3 });
  if (places[0].place === spot.column) return undefined;
  const welcoming = places.find(({ place, far }) => allowed.includes(place) && far < layout.cardWidth * 0.5);
  return (welcoming ?? places.find(({ far }) => far < layout.cardWidth * 0.25))?.place;
}
