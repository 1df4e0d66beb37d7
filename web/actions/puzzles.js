// The way into puzzles.

/**
 * Opens the progress in a game's puzzles.
 * @param {import("../requests.js").Page} page @param {string} [rules] left out, the game on the table
 */
export async function openPuzzles(page, rules) {
  const { sheet } = page.state;
  const { puzzles } = await page.engine.order({ command: "puzzles", rules });
  if (puzzles && page.state.sheet?.name === sheet?.name) page.update({ sheet: { name: "puzzles", progress: puzzles } });
}
