// Each game's lesson: three moves on a practice board. A first visit starts with Yukon's.

const YUKON = `Foundations: 8C 8D 8H 8S
QC JD TS
<9D> JH 9C KD
KS QH JC TD
KH QS
TC 9H
-
KC QD JS TH 9S`;

const RUSSIAN = `Foundations: 8C 8D 8H 8S
QC JD TS
<9D> JH 9C KD
KS QS JC TD
KH QH
TC 9H
-
KC QD JS TH 9S`;

const ALASKA = `Foundations: 8D 8H 8S
8C 7C QC JD TS
<9D> JH AC KD
KS QH JC TD 4C
9C 3C KH QS TH
6C 5C TC 9H
-
KC QD JS 9S 2C`;

/** @type {Record<string, {board: string, moves: string[]}>} */
const LESSONS = {
  yukon: { board: YUKON, moves: ["JH-QS", "KD-E", "9C-F"] },
  russian: { board: RUSSIAN, moves: ["JH-QH", "KD-E", "9C-F"] },
  alaska: { board: ALASKA, moves: ["JH-TH", "KD-E", "AC-F"] },
};
const SENTENCES = ["page-lesson-buried", "page-lesson-king", "page-lesson-home"];

/** @param {string} rules */
export const hasLesson = (rules) => rules in LESSONS;

/**
 * The command that sets a lesson up.
 * @param {number} count moves already played @param {string} [rules] @returns {import("./protocol").Command}
 */
export function lessonAfter(count, rules = "yukon") {
  const { board, moves } = LESSONS[rules];
  const played = count ? `\nMoves: ${moves.slice(0, count).join(" ")}` : "";
  return { command: "new", text: `Rules: ${rules}\n${board}${played}`, practice: true };
}

/** @param {{game: import("./protocol").GameState}} state */
export const isInLesson = ({ game }) => game.id === "practice";

/**
 * What the lesson says now, and the one move that it takes. Its last step has none.
 * @param {import("./state.js").State} state @returns {{move?: string, sentence: string} | undefined}
 */
export function lessonStep(state) {
  if (!isInLesson(state)) return undefined;
  const { rules, moves } = state.view;
  const sentence = state.words.under(rules, SENTENCES[moves] ?? "page-lesson-done");
  return { move: LESSONS[rules].moves[moves], sentence };
}
