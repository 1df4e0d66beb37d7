// What the table shows of a hint, a reason or a review.

import { advisedMove } from "./actions/cards.js";
import { isInLesson } from "./lesson.js";
import { allOf } from "./table/peeks.js";

/**
 * @typedef {object} Advice
 * @property {string} [kind]
 * @property {string | null} [move] to light
 * @property {string[]} [cards] to light
 * @property {number | null} [goal] the column that is dug in
 * @property {import("./protocol").HiddenCard[]} [hidden] face-down cards to show
 * @property {import("./protocol").Plan | null} [plan]
 * @property {string | null} [played] the move that the reviewed game went on with
 */

/** @param {import("./state.js").State} state @returns {Advice} */
export function adviceOf(state) {
  if (!state.reviewing) return { ...(isInLesson(state) ? null : state.situation.prompt), move: advisedMove(state) };
  const { cursor, reasonPart, faceDown } = state.reviewing;
  const { cards, hidden } = reasonPart ?? cursor;
  return {
    cards,
    hidden: faceDown ? allOf(faceDown) : hidden,
    move: cursor.better_move,
    plan: cursor.plan,
    played: cards.length > 0 ? null : cursor.next_move,
  };
}
