// Asks which card turned up, in a game copied from a real table.

import { mark } from "../art/marks.js";
import { html, svg } from "../element.js";
import { game } from "../game.js";
import { RANKS, SUITS } from "../table/layout.js";
import { text } from "../words.js";
import { openSheet } from "./sheet.js";

/** @param {string[]} named cards that are ruled out @returns {Promise<string | undefined>} */
export function askForCard(named) {
  const { view } = game;
  if (!view) return Promise.resolve(undefined);
  const seen = [...named, ...view.columns.flatMap((column) => column.cards)];
  const unseen = SUITS.flatMap((suit) => [...RANKS.slice(view.foundations[suit])].map((rank) => rank + suit));
  const option = (/** @type {string} */ card) => {
    const picture = svg("svg", { viewBox: "0 0 48 24", "aria-hidden": "true" });
    picture.innerHTML = mark(card);
    return html(
      "button",
      { class: `suit-${card[1]}`, "aria-label": text(`card-${card}`), onclick: () => sheet.close(card) },
      picture,
    );
  };
  const options = unseen.filter((card) => !seen.includes(card)).map(option);
  const sheet = openSheet(text("page-which-card"), html("div", { class: "card-choice" }, ...options));
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(sheet.returnValue || undefined)));
}
