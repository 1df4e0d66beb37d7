// Face-down cards that the engine has named, in a reason or with the table turned face up.

import { backKey } from "./layout.js";

/** @typedef {import("../protocol").HiddenCard} HiddenCard */

/** Each named card by its key in the layout. @param {HiddenCard[]} hidden */
export const peeksOf = (hidden) => new Map(hidden.map(({ card, column, depth }) => [backKey(column, depth), card]));

/**
 * The view to lay out: from a column's deepest named card up, backs get strips as face-up cards do.
 * @param {import("../protocol").View} view @param {HiddenCard[]} named
 */
export function spreadOut(view, named) {
  const columns = view.columns.map(({ hidden, cards }, i) => {
    const deepest = Math.min(hidden, ...named.filter(({ column }) => column === i + 1).map(({ depth }) => depth));
    const backs = Array.from({ length: hidden - deepest }, (_, above) => backKey(i + 1, deepest + above));
    return { hidden: deepest, cards: [...backs, ...cards] };
  });
  return { ...view, columns };
}

/** @param {string[][]} faceDown each column's cards, most buried first @returns {HiddenCard[]} */
export function allOf(faceDown) {
  return faceDown
    .flatMap((cards, i) => cards.map((card, depth) => ({ card, column: i + 1, depth })))
    .filter(({ card }) => card !== "??");
}
