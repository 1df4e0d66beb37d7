// The twelve court figures. Each is a bust with its head at the origin, turned a little to the
// left, and reaches from -56 to 32 across and from -29 to 52 down. Colours are in cards.css.

import { pip } from "./marks.js";

/** @param {string} paint @param {string} outline */
const shape = (paint, outline) => `<path class="${paint}" d="${outline}"/>`;
/** @param {string} paint @param {number} radius @param {number[][]} centres */
const beads = (paint, radius, ...centres) =>
  centres.map(([x, y]) => `<circle class="${paint}" cx="${x}" cy="${y}" r="${radius}"/>`).join("");
/** A band of colour with an outline, and a row of dots along it. @param {string} path */
const braid = (path) => shape("braid-edge", path) + shape("braid", path) + shape("braid-dots", path);
/** @param {string} suit @param {number[][]} centres */
const brocade = (suit, ...centres) =>
  `<g class="brocade">${centres.map(([x, y]) => pip(suit, x, y, 4.2)).join("")}</g>`;

const NECK = shape("skin", "M-5 9v9l5 8 7-8V6Z") + shape("shade", "M-5 12Q1 19 7 9v5Q1 20-5 16Z");
const HAND =
  shape("linen", "M-35 25l5-2 3 10-6 2Z") +
  shape("skin", "M-40.5 24.5q4-2.4 8 0l1.5 7q-4.5 3-9.5 1.3-2-4 0-8.3Z") +
  shape("line", "M-41 27.2h4.5M-41 30h4.7");

/** @param {string} jaw */
const face = (jaw) =>
  shape("skin", `M-9.5-10C-10.5-1-10 5${jaw}V-10Z`) +
  beads("blush", 2.3, [4, 5]) +
  beads("blush", 1.5, [-7.3, 5]) +
  shape("eye", "M-8.5-.2Q-6.6-1.9-4.6-.2-6.6 1.1-8.5-.2ZM.4-.2Q3-2.2 5.6-.2 3 1.4.4-.2Z") +
  beads("pupil", 0.95, [-6.8, -0.4], [2.5, -0.4]) +
  shape("lash", "M-8.7-.3Q-6.6-2-4.6-.3M.4-.3Q3-2.3 6-.2") +
  shape("line", "M-8.7-3Q-6-4.8-3.5-2.8-2.8 0-4.5 4.5-3.3 5.8-1.3 5M-.2-3Q3-5.1 6.4-2.8");
const STRONG_FACE = face("-8 9.5Q-5.5 14.5-1.5 14.5C3 14.5 9.5 10 9.5 2");
const FINE_FACE = face("-7.5 9Q-4.5 14-1.8 14C2 14 9.5 9 9.5 1");
const LIPS = shape("lips", "M-5 8.4Q-3.4 7-2.4 7.8-1.2 7 .8 8.3-2.2 11.3-5 8.4Z");
const SMILE = shape("line", "M-5 8.2Q-2.2 9.6 1.2 7.9M-3.3 10.7h2");

const SWORD =
  shape("steel", "M-37-3l3 5v19h-6V2Z") +
  shape("line", "M-37 2v19") +
  shape("gold", "M-45 19q8 3 16 0l.5 3q-8.5 3-17 0ZM-38.3 23.5h2.6V35h-2.6Z");
const STAFF = shape("gold", "M-38.1 6h2.2v46h-2.2Z");
const STEM = shape("stem", "M-37 36V12") + shape("leaf", "M-37 22q-8 0-9-7 8 0 9 7ZM-37 20q1-6 8-6-1 6-8 6Z");

/** @param {string} paint @param {number} count @param {string} petal */
const bloom = (paint, count, petal) =>
  Array.from(
    { length: count },
    (_, i) => `<path class="${paint}" transform="translate(-37 7) rotate(${(360 * i) / count})" d="${petal}"/>`,
  ).join("") + beads("gold", 2, [-37, 7]);

/** What each figure holds. @type {Record<string, string>} */
const EMBLEMS = {
  KS: SWORD,
  KH:
    STAFF +
    shape("gold", "M-41 14h8l-1.5 3h-5ZM-37-3l2.3 3-2.3 3-2.3-3Z") +
    beads("robe", 5.6, [-37, 8]) +
    shape("gold", "M-42.6 7h11.2v2.2h-11.2ZM-38 2.5h2V7h-2Z"),
  KD: `${STAFF}${shape("steel", "M-38 5Q-42 5-44.5 0-49 9-44.5 18-42 12-38 12ZM-36 6l7 2.5-7 2.5ZM-37-3l2 5-2 4-2-4Z")}`,
  KC:
    STAFF +
    shape("gold", "M-37-3q5 6 1.5 12 4-6 8-2 1 5-6 6v4h-7v-4q-7-1-6-6 4-4 8 2Q-42 3-37-3Z") +
    shape("trim", "M-41.5 12.5h9v2.5h-9Z"),
  QS: STEM + bloom("trim", 6, "M0 0Q-4.5-4 0-9 4.5-4 0 0Z"),
  QH: STEM + bloom("robe", 5, "M0 0C-9-5-3-10 0-7.5 3-10 9-5 0 0Z") + bloom("linen", 5, "M0 0C-4-5.5 4-5.5 0 0Z"),
  QD: STEM + bloom("linen", 10, "M0 0C-4.5-11 4.5-11 0 0Z"),
  QC: STEM + bloom("trim", 4, "M0 0C-11-10 11-10 0 0Z") + bloom("linen", 4, "M0 0 2-4.5 4.5-2Z"),
  JS: `${STAFF}${shape("steel", "M-37-4q6 10 1 15h-2q-5-5 1-15Z")}${shape("trim", "M-40 11h6l1.5 7h-9Z")}${shape("line", "M-37 0v11")}`,
  JH: `${shape("linen", "M-37 24C-47 14-42 2-33-3-29 6-30 17-37 24Z")}${shape("line", "M-37 35Q-38 14-34 2M-37 18l-4-5M-36.5 13l-4-5M-36.5 16l4.5-5M-35.5 10l3.5-4")}`,
  JD: SWORD,
  JC: `${STAFF}${shape("trim", "M-36 2q6-2 13 1l-4 4.5 4 5.5q-7-3-13-1Z")}${shape("gold", "M-38.1 1h2.2v6h-2.2Z")}${beads("gold", 2, [-37, -0.5])}`,
};

/** @type {Record<string, string>} */
const KINGS_CROWNS = {
  S:
    shape("gold", "M-11-11-15-24l6.5 6L-6-26l5 7.5L4-26l3.5 8L15-24 11.5-11Z") +
    beads("linen", 1.4, [-15, -24.5], [-6, -26.5], [4, -26.5], [15, -24.5]),
  H:
    shape("robe", "M-11-12C-18-24-5-25 0-22 5-25 18-24 11.5-12Z") +
    shape("gold", "M-11-11-14.5-21q5 1 6 6Q-3-16-3.5-20L0-27.5 3.5-20Q3-16 9-15q1-5 6-6L11.5-11Z") +
    beads("trim", 1.4, [0, -19]),
  D:
    shape("trim", "M-11-12C-12-26 12-26 11.5-12Z") +
    shape("gold", "M-11-11-14-24l8 7.5L0-27.5l6 11L14.5-24 11.5-11Z") +
    shape("robe", "M0-21.5l2 3.2-2 3.2-2-3.2Z"),
  C:
    shape("gold", "M-11-11-13-22Q-6.5-13-2-22h4q5 9 11.5 0L11.5-11Z") +
    beads("gold", 2.2, [-13, -23], [13.5, -23], [-2.2, -22.5], [2.2, -22.5], [0, -25.5]) +
    beads("trim", 1.1, [-13, -23], [13.5, -23], [0, -23.3]),
};

/** @type {Record<string, string>} */
const BEARDS = {
  S: "C-11 14-7 22-2 29 5 22 11.5 14 10 0",
  H: "C-12 12-10 21-6 25q3-1 4-3 2 2.5 5 3C8 20 12 12 10 0",
  D: "C-11.5 13-8 20-2 20 6 20 11.5 12 10 0",
  C: "C-13 10-11 15-9 17q0 5 4 5 3 4 6.5 0 5 0 5.5-5C11 14 12 8 10 0",
};

/** @param {string} suit */
const king = (suit) =>
  shape("robe", "M-56 52V39Q-50 27-36 24L-12 15H14Q26 17 32 23V52Z") +
  shape("trim", "M-11 16H12L9 52H-13Z") +
  shape("gold-line", "M-11 28l9 5 11-5M-11 33l9 5 11-5M-11 38l9 5 11-5M-11 43l9 5 11-5") +
  brocade(suit, [-47, 34], [-22, 42], [-31, 46], [-42, 43], [27, 33], [22, 43], [29, 47]) +
  braid("M-16 28Q-17 40-15 54M14 28Q14 40 12 54") +
  shape("linen", "M-9 12Q-24 13-31 22-28 32-13 33-7 26-5 18ZM9 11Q24 12 31 21 27 32 10 33 4 26 3 18Z") +
  shape(
    "pupil",
    [
      [-24, 21],
      [-17, 18],
      [-18, 26],
      [-12, 24],
      [11, 25],
      [17, 18],
      [18, 26],
      [24, 21],
    ]
      .map(([x, y]) => `M${x} ${y}q1.8 3.5 0 3.5t0-3.5`)
      .join(""),
  ) +
  shape("hair", "M-10-11Q-14-2-13.5 7-18 13-12 15H13Q21 14 16.5 7 16-3 11-11Z") +
  shape("strand", "M12-5Q13 3 13.5 8q3 3 0 4.5M-11.5 0v8q-3 3 0 4.5") +
  STRONG_FACE +
  shape("hair", `M-10 2${BEARDS[suit]}Q8 7 3 8H-6Q-9 6-10 2Z`) +
  shape("strand", "M-6.5 12q0 3 1.5 6M-2 13.5V19M2.5 12.5q0 3-1 6M6.5 10q0 3-1.5 6") +
  shape("lips", "M-5 9H.6Q-2.2 12.5-5 9Z") +
  shape("hair", "M-2.6 6.3Q-6 5.3-10.5 10-5 11-2.6 8.2 1 11.3 6.8 9.6 2 5.2-2.6 6.3Z") +
  KINGS_CROWNS[suit] +
  shape("gold", "M-11.3-12.5Q0-15 11.8-12.5L11.3-7.5Q0-10-10.8-7.5Z") +
  beads("robe", 1.2, [-7, -10.7], [7, -10.7]) +
  beads("trim", 1.4, [-0.3, -11.3]);

/** @type {Record<string, string>} */
const QUEENS_CROWNS = {
  S: shape("gold", "M-9-12-12-21l6 4L-5-23l3.3 4L0-27l2.3 8L6-23l1 6 6-4-3 9Q0-15-9-12Z"),
  H:
    shape("gold", "M-9-12-12-21Q-5-14 0-24 6-14 13-21l-3 9Q0-15-9-12Z") +
    beads("linen", 1.7, [-12, -22], [0, -25], [13, -22]),
  D:
    shape("gold", "M-10-11Q-15-20-7-20-6-25 .5-26.5 7-25 8-20q8 0 3 9Q0-15-10-11Z") +
    beads("linen", 1.1, [-8.5, -16.5], [9.5, -16.5], [0.5, -23]),
  C:
    shape("gold", "M-9-12-12-19l4.5 2L-6-22l3.5 3.5L.5-24l3 5.5L7-22l1.5 5L13-19l-3 7Q0-15-9-12Z") +
    beads("linen", 1.3, [-12, -20], [-6, -23], [0.5, -25], [7, -23], [13, -20]),
};

/** @param {string} suit */
const queen = (suit) =>
  shape("veil", "M-9-14C-18-8-17 8-27 22H29C19 8 20-8 10-14Z") +
  shape("gold-line", "M-13-4C-15 6-17 13-22 21M15.5-4C17 6 19 13 24 21") +
  shape("robe", "M-56 52V41Q-48 29-33 26-26 18-12 19H14Q28 18 32 28V52Z") +
  brocade(suit, [-46, 36], [-24, 27], [-21, 35], [-28, 43], [-40, 45], [25, 27], [21, 35], [27, 43]) +
  shape("trim", "M-15 24H15L7 52H-9Z") +
  shape("gold-line", "M-11 32l19 8-15 8M10 32l-19 8 15 8") +
  shape("hair", "M0-16C-15-16-14 0-13 6q-4 6-1 12H16q3-6-1-12C16-4 14-16 0-16Z") +
  shape("skin", "M-4.5 9v7Q-7 19-14 20-11 31-1 31 11 31 15 20 7 19 5 15V7Z") +
  shape("shade", "M-4.5 12Q0 17 5 10v4Q0 18-4.5 15.5Z") +
  braid("M-15 20Q-12 31.5-1 31.5 12 31.5 16 20") +
  beads("pearl", 1.05, [-5.5, 18.5], [-4.2, 20.4], [-2.3, 21.7], [2.1, 21.6], [4.1, 20.2], [5.7, 18.3]) +
  shape("trim", "M0 21l2 2.8-2 3.2-2-3.2Z") +
  FINE_FACE +
  LIPS +
  shape("hair", "M-2-10Q-5-5-10-4L-11.5 2C-14-10-8-16 0-16 10-16 15-8 12 6Q8 3 8-4 1-5-2-10Z") +
  shape("strand", "M0-12Q4-7 10-6M-4-12Q-6-8-10.5-7M13 8q2 4 0 8M-11.5 8q-2 4 0 8") +
  beads("gold", 1.4, [9.8, 7.5]) +
  QUEENS_CROWNS[suit] +
  beads("robe", 1.5, [0.4, -17]);

const FEATHER =
  shape("linen", "M7-15C9-27 22-29 29-21 24-22 25-18 26-14 22-18 20-17 19-12 16-17 11-16 7-15Z") +
  shape("line", "M8-15.5Q16-25 25-22.5");

/** @type {Record<string, string>} */
const CAPS = {
  S: shape("robe", "M-11-10C-22-16-10-24 1-23 14-23 21-15 12-9Z"),
  H: shape("robe", "M-11-10-14-22Q0-26 13-20L12-9Z") + shape("gold-line", "M-7-12-8.5-22.5M0-13V-23.5M6-12l1-10"),
  D: shape("robe", "M-11-10Q-8-22 6-26 13-20 12-9Z") + shape("trim", "M-19-8Q-4-11 13-19L12-9Z"),
  C:
    shape("robe", "M-11-10C-20-14-15-21-9-20-6-26 4-26 7-21 15-22 19-14 12-9Z") +
    shape("gold-line", "M-6-12-9-20M4-12l3-9"),
};

/** @param {string} suit */
const jack = (suit) =>
  shape("trim", "M-56 52V41Q-49 28-34 25-28 16-12 18H14Q28 16 32 26V52Z") +
  shape(
    "gold-line",
    "M-22 19q-6 6-7 16M-28 21q-4 4-5 10M23 19q5 7 5 18M-44 30q-3 6-2 22M-50 34q-2 6-1 18M28 38v14M-29 36v16",
  ) +
  shape("robe", "M-18 18H18Q22 34 19 52H-21Q-23 34-18 18Z") +
  brocade(suit, [-14, 28], [-14, 37], [-6, 45], [-15, 46], [13, 33], [6, 26]) +
  braid("M-17 19Q-5 34 19 46") +
  shape("hair", "M-10-11Q-15-2-13 5-16 11-9 12H11Q19 11 15.5 4 16-4 11-11Z") +
  NECK +
  shape("linen", "M-6 15-12 18-7 25-1 20 6 26 14 17 7.5 13Q2 20-1 20-4 19-6 15Z") +
  STRONG_FACE +
  SMILE +
  shape("hair", "M-10.5-10v6Q-6-5-4-8-1-4.5 7-6 7 2 10 6q3-7 1.5-16Z") +
  shape("strand", "M13-3q1 5 0 7 3 4-1 5.5M-11.8 2q-2 6 1 7.5") +
  CAPS[suit] +
  FEATHER +
  shape("gold", "M-11.5-11.5Q0-15 12.5-11L12-7Q0-11-11-7.8Z") +
  beads("trim", 2.2, [8, -11.5]);

/** @type {Record<string, (suit: string) => string>} */
const FIGURES = { K: king, Q: queen, J: jack };

/** The figure of a court card, or nothing for another card. @param {string} card */
export function bust(card) {
  const figure = FIGURES[card[0]];
  return figure && `<g class="figure ${card}">${figure(card[1])}${EMBLEMS[card]}${HAND}</g>`;
}
