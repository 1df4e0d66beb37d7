// A win's reward: the cards leave the foundations and form a wreath.

import { RANKS, SUITS } from "./layout.js";
import { faceOf, isStill } from "./motion.js";

/** @typedef {import("./layout.js").Room} Room */

const outerRadius = (/** @type {Room} */ { width, height, headroom = 0 }) => Math.min(width, height - headroom) / 2 - 6;
/** Its cards shrink to keep clear of the words in the middle. @param {Room} room */
const thickness = (room) => Math.min(outerRadius(room) * 0.34, outerRadius(room) - (room.clearing ?? 0) - 4);

/** @param {Room} room */
export const hasRoomForWreath = (room) => thickness(room) > outerRadius(room) * 0.14;

/**
 * @param {Map<string, HTMLElement>} cards @param {import("./layout.js").Layout} layout
 * @param {Room} room
 * @param {number | null} delay null to show the wreath already formed
 * @returns {Animation[]} cancel these to put the cards back
 */
export function formWreath(cards, layout, room, delay) {
  const outer = outerRadius(room);
  const scale = Math.min(1, thickness(room) / layout.cardHeight);
  const radius = outer - (layout.cardHeight * scale) / 2;
  return SUITS.flatMap((suit, quarter) => {
    const home = layout.homes[suit];
    const x = (room.width - home.width) / 2 - home.x;
    const y = (room.height + (room.headroom ?? 0) - home.height) / 2 - home.y;
    return [...RANKS].map((rank, i) => {
      const angle = quarter * 90 + i * 5.9 - 35;
      const transform = [
        "translate(0, 0) rotate(0deg) translateY(0) scale(1)",
        `translate(${x}px, ${y}px) rotate(${angle}deg) translateY(${-radius}px) scale(${scale})`,
      ];
      const timing = delay === null || isStill() ? {} : { duration: 1100, delay: delay + (12 - i) * 55 + quarter * 14 };
      const face = faceOf(/** @type {HTMLElement} */ (cards.get(rank + suit)));
      return face.animate({ transform }, { ...timing, easing: "cubic-bezier(.3,0,.2,1)", fill: "forwards" });
    });
  });
}
