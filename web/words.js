// The page's text, which the engine supplies in the player's language.

import { SUIT_OF_SIGN } from "./suits.js";

/** @typedef {ReturnType<typeof wordsOf>} Words */

/** @param {import("./protocol").Phrasebook} phrasebook */
export function wordsOf({ language, languages, games, messages }) {
  /** @param {string} id @param {Record<string, string | number>} [values] */
  const text = (id, values = {}) => {
    if (!(id in messages)) console.error(`no message has the id ${id}`);
    return (messages[id] ?? id).replace(/\{([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));
  };
  /** A message as one game has it. @param {string} rules @param {string} id */
  const under = (rules, id) => text(`${id}-${rules}` in messages ? `${id}-${rules}` : id);
  /** A sentence with its cards named in full, for a screen reader. @param {string} sentence */
  const spoken = (sentence) =>
    sentence.replace(/(10|[2-9AJQK])([♣♦♥♠])/g, (_, rank, sign) =>
      text(`card-${rank === "10" ? "T" : rank}${SUIT_OF_SIGN[sign]}`),
    );
  return { language, languages, games, text, under, spoken };
}
