// What a screen reader says of the table.

import { text } from "../words.js";
import { RANKS } from "./layout.js";

/** @typedef {import("../protocol").View} View */

/** @param {View} view @param {string} card @param {number} column */
export function cardLabel(view, card, column) {
  const { cards } = view.columns[column - 1];
  const load = cards.length - 1 - cards.indexOf(card);
  const parts = [text(`card-${card}`), load ? text("page-card-load", { count: load }) : text("page-card-uncovered")];
  if (view.picks[card]?.destinations.length) parts.push(text("page-card-movable"));
  return parts.join(", ");
}

/** @param {View} view @param {number} column */
export function columnLabel(view, column) {
  const { hidden, cards } = view.columns[column - 1];
  return text(cards.length ? "page-column" : "page-column-empty", { column, hidden });
}

/** @param {View} view @param {"C" | "D" | "H" | "S"} suit */
export function foundationLabel(view, suit) {
  const rank = RANKS[view.foundations[suit] - 1];
  return rank
    ? text("page-foundation", { card: text(`card-${rank}${suit}`) })
    : text("page-foundation-empty", { card: text(`card-A${suit}`) });
}

/** A column with all its face-up cards. @param {View} view @param {number} column */
export function columnReading(view, column) {
  const names = view.columns[column - 1].cards.map((card) => text(`card-${card}`));
  return names.length ? `${columnLabel(view, column)}: ${names.join(", ")}.` : `${columnLabel(view, column)}.`;
}
