// What a screen reader says of the table.

import { RANKS, SUITS } from "./layout.js";

/** @typedef {import("../protocol").View} View */
/** @typedef {import("../words.js").Words} Words */

/** @param {Words} words @param {View} view @param {string} card @param {number} column */
export function cardLabel({ text }, view, card, column) {
  const { cards } = view.columns[column - 1];
  const load = cards.length - 1 - cards.indexOf(card);
  const parts = [text(`card-${card}`), load ? text("page-card-load", { count: load }) : text("page-card-uncovered")];
  if (view.picks[card]?.destinations.length) parts.push(text("page-card-movable"));
  return parts.join(", ");
}

/** A face-down card that is on show. @param {Words} words @param {string} card @param {number} column */
export const peekLabel = ({ text }, card, column) => text("why-hidden-card", { card: text(`card-${card}`), column });

/** @param {Words} words @param {View} view @param {number} column */
export function columnLabel({ text }, view, column) {
  const { hidden, cards } = view.columns[column - 1];
  return text(cards.length ? "page-column" : "page-column-empty", { column, hidden });
}

/** @param {Words} words @param {View} view @param {"C" | "D" | "H" | "S"} suit */
export function foundationLabel({ text }, view, suit) {
  const rank = RANKS[view.foundations[suit] - 1];
  return rank
    ? text("page-foundation", { card: text(`card-${rank}${suit}`) })
    : text("page-foundation-empty", { card: text(`card-A${suit}`) });
}

/** A column with all its face-up cards. @param {Words} words @param {View} view @param {number} column */
export function columnReading(words, view, column) {
  const names = view.columns[column - 1].cards.map((card) => words.text(`card-${card}`));
  const label = columnLabel(words, view, column);
  return names.length ? `${label}: ${names.join(", ")}.` : `${label}.`;
}

/** @param {Words} words @param {View} view */
export function tableReading(words, view) {
  const homes = SUITS.map((suit) => `${foundationLabel(words, view, suit)}.`);
  return [...view.columns.map((_, i) => columnReading(words, view, i + 1)), ...homes].join(" ");
}
