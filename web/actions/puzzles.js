// The way into puzzles.

/** Opens the progress in the puzzles of the game on the table. @param {import("../requests.js").Page} page */
export async function openPuzzles(page) {
  const { sheet } = page.state;
  const { puzzles } = await page.engine.order({ command: "puzzles" });
  if (puzzles && page.state.sheet === sheet) page.update({ sheet: { name: "puzzles", progress: puzzles } });
}
