// Opening the calendar of dailies, and moving through it.

/** @typedef {import("../requests.js").Page} Page */

/** @param {Page} page @param {string} [at] a day or a game, or else where the engine thinks best */
export async function openCalendar(page, at) {
  const { sheet } = page.state;
  const { calendar } = await page.engine.order({ command: "calendar", at });
  if (calendar && page.state.sheet?.name === sheet?.name) page.update({ sheet: { name: "calendar", calendar } });
}

/** @param {Page} page @param {number} chosen a place among the month's days */
export function chooseDay(page, chosen) {
  const { sheet } = page.state;
  if (sheet?.name !== "calendar" || !sheet.calendar.days[chosen]) return;
  page.update({ sheet: { ...sheet, calendar: { ...sheet.calendar, chosen } }, news: undefined });
}
