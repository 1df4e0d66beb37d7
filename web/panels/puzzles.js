// The next puzzle, and how the player has done in those before it.

import { enter } from "../actions/games.js";
import { openPuzzles } from "../actions/puzzles.js";
import { button, note, part, row } from "../controls.js";
import { el } from "../element.js";
import { gameChoice } from "./game-choice.js";
import { lineChart, totals } from "./statistics.js";

/** @param {import("../words.js").Words} words @param {number[]} ratings */
function ratingChart({ text }, ratings) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map(
    (rating, i) => `${(100 * i) / (ratings.length - 1)} ${(100 * (high - rating)) / (high - low || 1)}`,
  );
  const level = (/** @type {number} */ rating) => el("div", { class: "axis" }, el("span", {}, `${rating}`), el("span"));
  return part(text("puzzles-rating"), level(high), lineChart(points, ratings.join(", ")), level(low));
}

/** @param {import("../requests.js").Page} page @param {{progress: import("../protocol").PuzzleProgress}} sheet */
export function puzzles(page, { progress }) {
  const { text, figures, ratings, offers } = progress;
  const buttons = offers.map(({ label, command, main }) =>
    button(label, () => enter(page, command), { main, "data-first": main }),
  );
  return [
    gameChoice(page.state.words, progress.rules, (rules) => openPuzzles(page, rules)),
    note(text),
    row(...buttons),
    ratings.length > 1 && ratingChart(page.state.words, ratings),
    figures.length > 0 && totals(progress),
  ];
}
