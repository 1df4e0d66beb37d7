// Asks which card turned up, in a game copied from a real table.

import { playNaming } from "../actions/cards.js";
import { mark } from "../art/marks.js";
import { el } from "../element.js";
import { RANKS, SUITS } from "../table/layout.js";

/** @param {import("../requests.js").Page} page @param {{move: string, turned: string[]}} sheet */
export function cardChoice(page, { move, turned }) {
  const { view, words } = page.state;
  const seen = [...turned, ...view.columns.flatMap((column) => column.cards)];
  const notHome = SUITS.flatMap((suit) => [...RANKS.slice(view.foundations[suit])].map((rank) => rank + suit));
  const option = (/** @type {string} */ card) => {
    const choose = () => void playNaming(page, move, [...turned, card]);
    return el(
      "button",
      { key: card, class: `suit-${card[1]}`, "aria-label": words.text(`card-${card}`), onclick: choose },
      el("svg", { viewBox: "0 0 48 24", "aria-hidden": "true", drawing: mark(card) }),
    );
  };
  return [el("div", { class: "card-choice" }, ...notHome.filter((card) => !seen.includes(card)).map(option))];
}
