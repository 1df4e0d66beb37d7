// Opening the calendar of dailies, and moving through it.

/** @typedef {import("../requests.js").Page} Page */

const REFRESH_MS = 60_000;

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

/** A calendar that stays open counts down, passes midnight, and shows what another tab has won. @param {Page} page */
export function keepCalendarFresh(page) {
  const refresh = async () => {
    const { sheet } = page.state;
    if (sheet?.name !== "calendar" || document.hidden) return;
    const { days, chosen } = sheet.calendar;
    const { calendar } = await page.engine.quietly({ command: "calendar", at: days[chosen].deal });
    if (calendar && page.state.sheet === sheet) page.update({ sheet: { ...sheet, calendar } });
  };
  /** @type {number | undefined} */
  let timer;
  page.watch(({ sheet }, before) => {
    if (sheet === before.sheet) return;
    clearInterval(timer);
    if (sheet?.name === "calendar") timer = setInterval(refresh, REFRESH_MS);
  });
  document.addEventListener("visibilitychange", refresh);
}
