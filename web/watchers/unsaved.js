// Moves that are only in memory, because saving fails.

/** @param {import("../state.js").State} state */
export const hasUnsavedMoves = ({ situation: { warning } }) => Boolean(warning && warning.code !== "saving-aside");

/** Has the browser ask before the tab is closed or reloaded. @param {import("../state.js").Store} store */
export function guardUnsavedMoves(store) {
  const ask = (/** @type {Event} */ event) => {
    event.preventDefault();
    // Chrome before 119 needs this too.
    Object.assign(event, { returnValue: true });
  };
  // A listener that stayed would keep the page out of Firefox's cache for Back.
  store.watch((state) => (hasUnsavedMoves(state) ? addEventListener : removeEventListener)("beforeunload", ask));
}
