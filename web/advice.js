// What the table shows of a hint, a reason or a review.

import { advisedMove } from "./actions/cards.js";
import { allOf } from "./table/peeks.js";

/**
 * @typedef {object} Advice
 * @property {string} [kind]
 * @property {string | null} [move] to light
 * @property {string[]} [cards] to light
 * @property {number | null} [goal] the column that is dug in
 * @property {import("./protocol").HiddenCard[]} [hidden] face-down cards to show
 * @property {import("./protocol").Arrow[]} [arrows] the next move, and any after it
 * @property {import("./protocol").Arrow | null} [poor] a move that the review warns of
 */

/** @param {import("./state.js").State} state @returns {Advice} */
export function adviceOf(state) {
  if (!state.reviewing) {
    const { prompt } = state.situation;
    return { ...prompt, move: advisedMove(state), arrows: prompt?.plan?.arrows };
  }
  const { cursor, faceDown } = state.reviewing;
  const { kind, cards, hidden, poor, arrow } = cursor;
  return { kind, cards, hidden: faceDown ? allOf(faceDown) : hidden, poor, arrows: arrow ? [arrow] : [] };
}
