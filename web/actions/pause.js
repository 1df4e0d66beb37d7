// A pause, in which the engine keeps the clock stopped and the page hides the cards.

import { timeOfTab } from "../tab.js";

/** @typedef {import("../requests.js").Page} Page */

/** @param {import("../state.js").State} state */
export const isPaused = ({ situation, reviewing }) => situation.prompt?.kind === "paused" && !reviewing;

/** @param {Page} page */
export const switchPause = (page) => page.engine.order({ command: "pause", paused: !isPaused(page.state) });

/** A reload shows no card of a game that was paused. @param {Page} page */
export async function keepPause(page) {
  const earlier = timeOfTab();
  if (earlier?.isPaused && earlier.game === page.state.game.id)
    await page.engine.quietly({ command: "pause", paused: true });
}
