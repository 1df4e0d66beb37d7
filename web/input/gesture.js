// What a hand means. Mouse, finger and pen go through this one state machine, which touches no element.
//
// Every finger on the table is a candidate. The first to tap or to drag acts, and the rest are
// forgotten, so a resting thumb neither plays nor gets in the way.

import { targetAt } from "../table/places.js";

/** @typedef {import("../table/motion.js").Point} Point */
/** @typedef {import("../table/places.js").Place} Place */
/**
 * @typedef {object} Contact
 * @property {number} id
 * @property {boolean} isMouse
 * @property {boolean} isAlone whether no other finger has been down beside it
 * @property {number} since
 * @property {Point} start
 * @property {Point} at
 * @property {number} farthest how far it has been from its start
 * @property {"still" | "sliding" | "dragging"} phase a slide shows the card moving, yet can still be a tap
 * @property {Place} [place]
 * @property {string} [card]
 * @property {Point} grip where on its card it came down
 */
/** The fingers that may yet act, oldest first. @typedef {Contact[]} Gesture */
/**
 * @typedef {object} Input
 * @property {"down" | "move" | "up" | "cancel"} kind
 * @property {number} id
 * @property {Point} at in the table's coordinates
 * @property {number} time
 * @property {boolean} [isMouse]
 * @property {boolean} [isEcho] on release: whether this is the second half of a double tap
 */
/**
 * @typedef {{kind: "tap", place?: Place, card?: string}
 *   | {kind: "pick-up", card: string}
 *   | {kind: "drop", card: string, corner: Point}} Intent
 */
/** @typedef {{gesture: Gesture, intent?: Intent}} Step */

const STILL_PX = 6;
/** A hand that shakes goes this far, however long it stays. */
const SHAKE_PX = 16;
/** A finger that skids goes this far, but quickly and one way. */
const SKID = { px: 24, ms: 250 };
const LONG_PRESS_MS = 550;

/** @param {Gesture} gesture @param {Input} input @param {import("../table/layout.js").Layout} layout @returns {Step} */
export function advance(gesture, input, layout) {
  const contact = gesture.find(({ id }) => id === input.id);
  const others = gesture.filter((other) => other !== contact);
  if (input.kind === "down") return { gesture: press(others, input, layout) };
  if (!contact) return { gesture };
  if (input.kind === "cancel") return { gesture: others };

  const moved = follow(contact, input.at, layout);
  if (input.kind === "up") {
    const intent = meaning(moved, input.time - moved.since);
    if (!intent || (input.isEcho && intent.kind === "tap")) return { gesture: others };
    return { gesture: [], intent };
  }
  if (moved.phase === "dragging") return { gesture: moved.card ? [moved] : others };
  return { gesture: gesture.map((other) => (other === contact ? moved : other)) };
}

/** @param {Gesture} others @param {Input} input @param {import("../table/layout.js").Layout} layout @returns {Gesture} */
function press(others, { id, at, time, isMouse = false }, layout) {
  if (others[0]?.phase === "dragging") return others;
  const target = targetAt(layout, at);
  const spot = layout.spots.get(target.card ?? "") ?? at;
  const grip = { x: at.x - spot.x, y: at.y - spot.y };
  return [
    ...others.map((other) => ({ ...other, isAlone: false })),
    {
      id,
      isMouse,
      isAlone: others.length === 0,
      since: time,
      start: at,
      at,
      farthest: 0,
      phase: "still",
      grip,
      ...target,
    },
  ];
}

/** @param {Contact} contact @param {Point} at @param {import("../table/layout.js").Layout} layout @returns {Contact} */
function follow(contact, at, layout) {
  const farthest = Math.max(contact.farthest, distance(contact.start, at));
  const longestSlide = contact.isMouse ? SHAKE_PX : Math.max(SHAKE_PX, Math.min(SKID.px, layout.cardWidth / 2));
  const phase = Math.round(farthest) > longestSlide ? "dragging" : farthest > STILL_PX ? "sliding" : "still";
  return { ...contact, at, farthest, phase };
}

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Contact} contact @param {number} lasted @returns {Intent | undefined} */
function meaning(contact, lasted) {
  const { card, place, phase, farthest } = contact;
  const isSkid = lasted < SKID.ms && distance(contact.start, contact.at) > farthest / 2;
  if (phase === "dragging" || (farthest > SHAKE_PX && !isSkid && contact.isAlone))
    return card ? { kind: "drop", card, corner: cornerOf(contact) } : undefined;
  if (lasted < LONG_PRESS_MS || (contact.isMouse && phase === "still")) return { kind: "tap", place, card };
  return card && !contact.isMouse && contact.isAlone ? { kind: "pick-up", card } : undefined;
}

/** @param {Contact} contact */
const cornerOf = ({ at, grip }) => ({ x: at.x - grip.x, y: at.y - grip.y });

/** The card under the newest finger. @param {Gesture} gesture */
export const pressedCard = (gesture) => gesture.findLast(({ card }) => card)?.card;

/** The card that follows a finger, and where its top left corner is. @param {Gesture} gesture */
export function carried(gesture) {
  const contact = gesture.at(-1);
  return contact?.card && contact.phase !== "still" ? { card: contact.card, corner: cornerOf(contact) } : undefined;
}
