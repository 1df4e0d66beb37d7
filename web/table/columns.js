// Looks cards up in a view.

/** @typedef {import("../protocol").View} View */
/** A depth past the column's end means its uncovered card. @typedef {{column: number, depth: number}} Cursor */

/** @param {View} view @param {string} card @returns {Cursor | undefined} */
export function locate(view, card) {
  const index = view.columns.findIndex(({ cards }) => cards.includes(card));
  return index < 0 ? undefined : { column: index + 1, depth: view.columns[index].cards.indexOf(card) };
}

/** @param {View} view @param {Cursor} cursor @returns {string | undefined} */
export function cardAt(view, { column, depth }) {
  const { cards } = view.columns[column - 1];
  return cards[depth] ?? cards.at(-1);
}

/** A face-up card in a column, and all that lies on it. @param {View} view @param {string} card */
export function withLoad(view, card) {
  const found = locate(view, card);
  return found ? view.columns[found.column - 1].cards.slice(found.depth) : [];
}

/** @param {View} view @param {string} card */
export const placesFor = (view, card) => view.picks[card]?.destinations.map(({ column }) => column) ?? [];
