// The browser's Back: it closes a sheet or a review, and otherwise goes to the game before.
//
// The first panel that opens adds a step to the history, above the table's. Closing it leaves that
// step for the next panel, since going back by script would race with whatever the player does next.

import { followLink } from "../actions/games.js";
import { closeReview } from "../actions/review.js";
import { keepInTab, keyTo } from "../tab.js";

/** A table's step and its panels' share a `pair`. @typedef {{pair?: number, isPanel?: boolean} | null} Step */

/** @param {import("../requests.js").Page} page */
export function listenToBack(page) {
  /** @type {Step} */
  let step = history.state;
  const hasPanel = () => Boolean(page.state.sheet ?? page.state.reviewing);

  page.watch(() => {
    if (!hasPanel() || step?.isPanel) return;
    const table = { ...history.state, pair: Date.now() };
    step = { ...table, isPanel: true };
    try {
      history.replaceState(table, "");
      history.pushState(step, "");
    } catch {
      // Safari allows only so many of these a minute.
    }
  });

  window.addEventListener("popstate", () => {
    const [left, hadPanel] = [step, hasPanel()];
    step = history.state;
    if (hadPanel) page.update({ sheet: undefined, news: undefined });
    closeReview(page);
    if (!step?.pair || step.pair !== left?.pair) return followLink(page);
    // The game may have changed since the other step of the pair was made.
    keepInTab(keyTo(page.state.game));
    if (!hadPanel && left.isPanel) history.back();
  });
}
