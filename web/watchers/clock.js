// Keeps the clock ticking between replies, and stops it while the player is away or a sheet is open.

import { isPaused } from "../actions/pause.js";
import { keepTimeInTab, timeOfTab } from "../tab.js";

const TICK_MS = 250;

/** @param {number} ms */
function stopwatch(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}

/** @param {import("../requests.js").Page} page */
export function keepTime(page) {
  const elapsed = () => {
    const { game, toldAt } = page.state;
    return Math.floor(game.elapsed_ms + Math.min(performance.now() - toldAt, game.runs_for_ms));
  };
  // A page that is going cannot wait for the engine, so the next one passes its time on.
  const earlier = timeOfTab();
  if (earlier) page.engine.quietly({ command: "elapsed", game: earlier.game, ms: earlier.ms });
  const keep = () => keepTimeInTab({ game: page.state.game.id, ms: elapsed(), isPaused: isPaused(page.state) });
  window.addEventListener("pagehide", keep);

  setInterval(() => {
    const time = stopwatch(elapsed());
    if (time !== page.state.time) page.update({ time });
  }, TICK_MS);

  // The reply also brings whatever another window has done meanwhile.
  const attend = (/** @type {boolean} */ isHere) =>
    page.engine.quietly({ command: "clock", running: isHere && !page.state.sheet && !page.state.reviewing });
  window.addEventListener("focus", () => attend(true));
  window.addEventListener("blur", () => attend(false));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
  page.watch((state, before) => {
    const { sheet, game } = state;
    // A phone may drop a tab without a word.
    if (before.situation && state.situation.prompt?.kind !== before.situation.prompt?.kind) keep();
    // Some of what a sheet asks of the engine starts the clock again.
    const runsBehindSheet = sheet && game.runs_for_ms > 0 && (game !== before.game || !before.sheet);
    if (runsBehindSheet || (before.sheet && !sheet && !state.reviewing)) attend(true);
  });
}
