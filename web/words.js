// The page's text, which the engine supplies in the player's language.

/** @type {import("./protocol").Phrasebook} */
export let phrasebook = { language: "en", languages: [], messages: {} };

/** @type {Record<string, string>} */
const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {import("./protocol").Phrasebook} words */
export function learn(words) {
  phrasebook = words;
  document.documentElement.lang = words.language;
}

/** @param {string} id @param {Record<string, string | number>} [values] */
export function text(id, values = {}) {
  const pattern = phrasebook.messages[id];
  if (pattern === undefined) console.error(`no message has the id ${id}`);
  return (pattern ?? id).replace(/\{([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** A card or a move as it is printed: `TH-JS` gives `10♥-J♠`. @param {string} notation */
export function printed(notation) {
  return notation.replace(/([2-9ATJQK])([CDHS])/g, (_, rank, suit) => (rank === "T" ? "10" : rank) + SIGNS[suit]);
}

/** A sentence with its cards named in full, for a screen reader. @param {string} sentence */
export function spoken(sentence) {
  return sentence.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) => {
    const suit = Object.keys(SIGNS).find((letter) => SIGNS[letter] === sign);
    return text(`card-${rank === "10" ? "T" : rank}${suit}`);
  });
}

/** A length of time as on a stopwatch. @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** A day such as `2026-12-25`, in the player's language. @param {string} date */
export function day(date) {
  return new Date(date).toLocaleDateString(phrasebook.language, { day: "numeric", month: "short", timeZone: "UTC" });
}
