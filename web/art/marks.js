// Ranks and suits as paths, so that they look the same on every device.

/** Each suit fills a box from -10 to 10. @type {Record<string, string>} */
const SUITS = {
  C: "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.7 4.7 0 1 1 1.1 3.9Q1.3 8 4 10H-4Q-1.3 8-1.1 3.9A4.7 4.7 0 1 1-3.7-2.4 4.7 4.7 0 0 1 0-10Z",
  D: "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5Z",
  H: "M0 10C-2.5 5.5-9.7 1-9.7-4.3-9.7-10.7-1.6-11.3 0-5 1.6-11.3 9.7-10.7 9.7-4.3 9.7 1 2.5 5.5 0 10Z",
  S: "M0-10.5C2.5-6 9.2-2.6 9.2 2.2 9.2 7 3.3 8 1 4.2Q1.3 8.2 3.8 10H-3.8Q-1.3 8.2-1 4.2C-3.3 8-9.2 7-9.2 2.2-9.2-2.6-2.5-6 0-10.5Z",
};

/** Each rank is a pen stroke in a box 14 wide and 20 high; the 10 is wider. @type {Record<string, string>} */
const RANKS = {
  A: "M0 20 7 0l7 20M2.6 14h8.8",
  2: "M1 5C1.5-1.5 12.5-1.7 12.5 5.5 12.5 11 1.5 13.5 1 20h12",
  3: "M1.3 3.5C3.5-1.5 12.2-1 12.2 4.8 12.2 8 9.5 9.5 6.2 9.5 10 9.5 13 11 13 14.6 13 21.2 3 21.6.8 16.3",
  4: "M10.3 20V0L0 14.3h14",
  5: "M12 0H3L2 9.2C6 5.8 13 7.5 13 13.6 13 21 3.3 21.8 1 16.6",
  6: "M11.5 1.4C6.5-2.2 1 1.5 1 11v2.8a6 6.2 0 0 0 12 0 6 6 0 0 0-12 0",
  7: "M1 0h12C8.5 6 6 12 5.3 20",
  8: "M7 9.3A5.2 4.65 0 1 1 7 0a5.2 4.65 0 1 1 0 9.3A6.1 5.35 0 1 0 7 20 6.1 5.35 0 1 0 7 9.3",
  9: "M2.5 18.6C7.5 22.2 13 18.5 13 9V6.2a6 6.2 0 0 0-12 0 6 6 0 0 0 12 0",
  T: "M-.5 2.6 2.5 0v20M8.6 7c0-9.3 10.4-9.3 10.4 0v6c0 9.3-10.4 9.3-10.4 0Z",
  J: "M6 0h5.5v14C11.5 22 1.5 21.6 1.2 15.5",
  Q: "M0 8.5C0-2.8 14-2.8 14 8.5v3C14 22.8 0 22.8 0 11.5ZM8 14l7 7",
  K: "M1.5 0v20M13 0 1.5 12.5M5.8 8.3 13.5 20",
  B: "M1.5 9.3h5.3a4.65 4.65 0 0 0 0-9.3H1.5v20h6.1a5.35 5.35 0 0 0 0-10.7",
  D: "M1.5 0v20h3.5C16 20 16 0 5 0Z",
  R: "M1.5 20V0h5.7a5.4 5.4 0 0 1 0 10.8H1.5M7 10.8 13 20",
  V: "M0 0l7 20 7-20",
  W: "M-.8 0l3.6 20L7 4l4.2 16 3.6-20",
  Д: "M0 21v-4h14v4M1.5 17C4 13 4 7 4.3 0H12v17",
  Т: "M0 0h14M7 0v20",
};
/** Cyrillic letters that look like Latin ones. @type {Record<string, string>} */
const ALIKE = { В: "B", К: "K" };

/**
 * The page's root names the letters of the Ace, Jack, Queen and King. One that has no drawing here is taken from the font.
 * @param {string} rank @param {number} x
 */
function stroke(rank, x) {
  const own = document.documentElement.dataset.letters?.split(" ")["AJQK".indexOf(rank)] ?? rank;
  const letter = ALIKE[own] ?? own;
  if (letter in RANKS) return `<path class="rank" transform="translate(${x} 2)" d="${RANKS[letter]}"/>`;
  return `<text class="pip" x="${x + 7}" y="22" font-size="27" text-anchor="middle">&#${letter.codePointAt(0)};</text>`;
}

/**
 * A suit's sign, centred on a point.
 * @param {string} suit @param {number} x @param {number} y @param {number} size
 * @param {boolean} [upsideDown]
 */
export function pip(suit, x, y, size, upsideDown = false) {
  const scale = (upsideDown ? -size : size) / 20;
  return `<path class="pip" transform="translate(${x} ${y}) scale(${scale})" d="${SUITS[suit]}"/>`;
}

/** A rank alone, in the middle of a box 24 wide and high. @param {string} rank */
export const rankMark = (rank) => stroke(rank, rank === "T" ? 2.8 : 5);

/** A card's rank and suit side by side, in a box 48 wide and 24 high. @param {string} card */
export function mark([rank, suit]) {
  return stroke(rank, 2.2) + pip(suit, rank === "T" ? 36.5 : 32.5, 12, 22.5);
}
