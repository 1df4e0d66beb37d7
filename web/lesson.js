// The first visit's lesson: three moves on a practice board.

const BOARD = `Foundations: 8C 8D 8H 8S
QC JD TS
<9D> JH 9C KD
KS QH JC TD
KH QS
TC 9H
-
KC QD JS TH 9S`;

const STEPS = [
  { move: "JH-QS", words: "page-lesson-buried" },
  { move: "KD-E", words: "page-lesson-king" },
  { move: "9C-F", words: "page-lesson-home" },
];

/** The command that sets the lesson up. @param {number} count moves already played @returns {import("./protocol").Command} */
export function lessonAfter(count) {
  const moves = STEPS.slice(0, count).map(({ move }) => move);
  return { command: "new", text: count ? `${BOARD}\nMoves: ${moves.join(" ")}` : BOARD, practice: true };
}

/** @param {{game: import("./protocol").GameState}} state */
export const isInLesson = ({ game }) => game.id === "practice";

/**
 * What the lesson says now, and the one move that it takes. Its last step has none.
 * @param {{game: import("./protocol").GameState, view: import("./protocol").View}} state
 * @returns {{move?: string, words: string} | undefined}
 */
export function lessonStep(state) {
  return isInLesson(state) ? (STEPS[state.view.moves] ?? { words: "page-lesson-done" }) : undefined;
}
