// Changing a setting.

/**
 * A switch shows what was asked until the engine answers, and from then on what is true.
 * @param {import("../requests.js").Page} page @param {Partial<import("../protocol").Settings>} change
 */
export async function changeSettings(page, change) {
  const askedSettings = { ...page.state.askedSettings, ...change };
  page.update({ askedSettings, news: undefined });
  await page.engine.order({ command: "settings", change });
  if (page.state.askedSettings === askedSettings) page.update({ askedSettings: {} });
}
