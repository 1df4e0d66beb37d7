// Puts a card's face together, on a card 100 wide and 140 high.

import { bust } from "./courts.js";
import { mark, pip } from "./marks.js";

/** @param {number[]} rows */
const pairs = (...rows) => rows.flatMap((y) => [-21, 21].map((x) => [x, y]));

/** Where the pips lie, from the card's centre. @type {Record<string, number[][]>} */
const PIPS = {
  2: [
    [0, -24],
    [0, 24],
  ],
  3: [
    [0, -27],
    [0, 0],
    [0, 27],
  ],
  4: pairs(-26, 26),
  5: [...pairs(-26, 26), [0, 0]],
  6: pairs(-27, 0, 27),
  7: [...pairs(-27, 0, 27), [0, -13.5]],
  8: [...pairs(-27, 0, 27), [0, -13.5], [0, 13.5]],
  9: [...pairs(-29, -9.7, 9.7, 29), [0, 0]],
  T: [...pairs(-29, -9.7, 9.7, 29), [0, -19.3], [0, 19.3]],
};

/** @param {string} drawing */
const turned = (drawing) => `<g transform="rotate(180 50 70)">${drawing}</g>`;

/** @param {string} suit @param {string} figure */
function court(suit, figure) {
  const half = `<svg x="5" y="4" width="90" height="66" viewBox="-56 -28.5 88 64.5" preserveAspectRatio="none">${figure}</svg>`;
  const frame = "M53 4H91q4 0 4 4V106q0 4-4 4H55q-4 0-4 4v18q0 4-4 4H9q-4 0-4-4V34q0-4 4-4H45q4 0 4-4V8q0-4 4-4Z";
  const belt = `<g class="figure"><path class="gold" d="M5 68H95v4H5Z"/><circle class="gold" cx="50" cy="70" r="7"/><circle class="linen" cx="50" cy="70" r="5.2"/></g>`;
  return `<path class="panel" d="${frame}"/>${half}${turned(half)}${belt}${pip(suit, 50, 70, 6.5)}`;
}

/** @param {string} suit */
function ace(suit) {
  const ray = (/** @type {number} */ i) =>
    `<path transform="rotate(${i * 15} 50 70)" d="M50 39v${i % 2 ? -2.5 : -5}"/>`;
  const rays = Array.from({ length: 24 }, (_, i) => ray(i)).join("");
  return `<g class="halo"><circle cx="50" cy="70" r="28.5"/>${rays}</g>${pip(suit, 50, 70, 37)}`;
}

/** The traditional face, for a large card. @param {string} card */
function classic(card) {
  const [rank, suit] = card;
  const figure = bust(card);
  const corner = turned(`<g transform="translate(4.5 3.7) scale(.85)">${mark(card)}</g>`);
  if (figure) return court(suit, figure) + corner;
  if (rank === "A") return ace(suit) + corner;
  const size = PIPS[rank].length > 8 ? 17.5 : 21;
  return PIPS[rank].map(([x, y]) => pip(suit, 50 + x, 70 + y, size, y > 0)).join("") + corner;
}

/** One large sign or figure, for a small card or large marks. @param {string} card */
function bold(card) {
  const figure = bust(card);
  if (!figure) return pip(card[1], 50, 92, 62);
  return `<svg y="49" width="100" height="91" viewBox="-47 -28 77 70">${figure}</svg>`;
}

/**
 * The markup of a face. It is made from this folder's drawings alone, never from a player's text.
 * @param {string} card @param {"classic" | "bold" | "tile"} look a tile has its rank and suit alone
 */
export function faceMarkup(card, look) {
  const corner = `<svg class="mark" viewBox="0 0 48 24" aria-hidden="true">${mark(card)}</svg>`;
  if (look === "tile") return corner;
  const art = look === "bold" ? bold(card) : classic(card);
  return `<svg class="art" viewBox="0 0 100 140" aria-hidden="true">${art}</svg>${corner}`;
}

/** The sign on an empty foundation. @param {string} suit */
export function foundationMarkup(suit) {
  return `<svg viewBox="0 0 100 140" aria-hidden="true">${pip(suit, 50, 70, 44)}</svg>`;
}
