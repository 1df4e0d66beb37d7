// The way into the course.

import { enter } from "./games.js";

/** @typedef {import("../requests.js").Page} Page */

/** Opens the list of a game's lessons. @param {Page} page @param {string} [rules] left out, the game on the table */
export async function openCourse(page, rules) {
  const { sheet } = page.state;
  const { course } = await page.engine.order({ command: "course", rules });
  if (course && page.state.sheet?.name === sheet?.name) page.update({ sheet: { name: "course", course } });
}

/** Goes on with a game's course, where the player left it. @param {Page} page @param {string} rules */
export const startCourse = (page, rules) => enter(page, { command: "visit", deal: `${rules}:learn` });
