// A win's reward: the cards leave the foundations and form a wreath.

import { RANKS, SUITS } from "./layout.js";
import { faceOf, isStill } from "./motion.js";

/**
 * @param {Map<string, HTMLElement>} cards @param {import("./layout.js").Layout} layout
 * @param {{width: number, height: number}} room
 * @param {number | null} delay null to show the wreath already formed
 * @returns {Animation[]} cancel these to put the cards back
 */
export function formWreath(cards, layout, room, delay) {
  const outer = Math.min(room.width, room.height) / 2 - 6;
  const scale = Math.min(1, (outer * 0.34) / layout.cardHeight);
  const radius = outer - (layout.cardHeight * scale) / 2;
  return SUITS.flatMap((suit, quarter) => {
    const home = layout.homes[suit];
    const x = (room.width - home.width) / 2 - home.x;
    const y = (room.height - home.height) / 2 - home.y;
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
