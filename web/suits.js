// Cards that a sentence names, such as 8♥. A font's own signs are small and all of one colour, so each
// is drawn as the corner of its card.

import { pip } from "./art/marks.js";

/** @type {Record<string, string>} */
export const SUIT_OF_SIGN = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
export const CARD_NAME = /((?:10|[2-9]|\p{Lu})[♣♦♥♠])/u;

/** @typedef {import("./element.js").Description} Description */

/** @param {string} tag @param {Description["traits"]} traits @param {Description["children"]} children */
const node = (tag, traits, ...children) => ({ tag, traits, children });

/** The sign stays in the text, to be copied and read aloud. @param {string} name */
function cardName(name) {
  const [rank, sign] = [name.slice(0, -1), name.slice(-1)];
  const suit = SUIT_OF_SIGN[sign];
  const picture = node("svg", { viewBox: "-11 -11 22 22", "aria-hidden": "true", drawing: pip(suit, 0, 0, 20) });
  return node("span", { class: `card-name suit-${suit}`, dir: "ltr" }, rank, node("span", {}, sign), picture);
}

/**
 * A sentence with its cards drawn. It stays in one piece, so that a grid does not part it.
 * @param {string} sentence @returns {Description | string}
 */
export function withSuits(sentence) {
  const parts = sentence.split(CARD_NAME);
  return parts.length === 1 ? sentence : node("span", {}, ...parts.map((part, i) => (i % 2 ? cardName(part) : part)));
}
