// The page's text, which the engine supplies in the player's language.

import { CARD_NAME, SUIT_OF_SIGN } from "./suits.js";

/** @typedef {ReturnType<typeof wordsOf>} Words */

export const ENGLISH_LETTERS = "A J Q K";

/** @param {import("./protocol").Phrasebook} phrasebook */
export function wordsOf({ language, is_right_to_left, languages, games, messages, choices }) {
  const plurals = new Intl.PluralRules(language);
  /** @param {string} id @param {Record<string, string | number>} [values] */
  const text = (id, values = {}) => {
    if (!(id in messages)) console.error(`no message has the id ${id}`);
    const { by = "", forms = {} } = choices[id] ?? {};
    const form = forms[values[by]] ?? forms[plurals.select(Number(values[by]))] ?? messages[id] ?? "";
    return form.replace(/\{([\w-]+)\}/g, (whole, name) => String(values[name] ?? whole));
  };
  /** A message as one game has it. @param {string} rules @param {string} id */
  const under = (rules, id) => text(`${id}-${rules}` in messages ? `${id}-${rules}` : id);
  const letters = text("card-letters");
  /** A sentence with its cards named in full, for a screen reader. @param {string} sentence */
  const spoken = (sentence) =>
    sentence.replace(new RegExp(CARD_NAME, "gu"), (name) => {
      const shown = name.slice(0, -1);
      const rank = shown === "10" ? "T" : ("AJQK"[letters.split(" ").indexOf(shown)] ?? shown);
      return messages[`card-${rank}${SUIT_OF_SIGN[name.slice(-1)]}`] ?? name;
    });
  return { language, direction: is_right_to_left ? "rtl" : "ltr", languages, games, letters, text, under, spoken };
}
