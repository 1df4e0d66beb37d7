// Keeps what is said of today true: the calendar, and the countdown under a daily that is won.

import { tallyWin } from "./game.js";

/** @typedef {import("../requests.js").Page} Page */

const MINUTE_MS = 60_000;

/** @param {Page} page */
async function refreshCalendar(page) {
  const { sheet } = page.state;
  if (sheet?.name !== "calendar") return;
  const { days, chosen, today, rules } = sheet.calendar;
  // A game's name alone means today, so that today stays chosen through midnight.
  const at = days[chosen].date === today ? rules : days[chosen].deal;
  const { calendar } = await page.engine.quietly({ command: "calendar", at });
  if (calendar && page.state.sheet === sheet) page.update({ sheet: { ...sheet, calendar } });
}

/** @param {Page} page */
export function followToday(page) {
  const refresh = async () => {
    if (document.hidden || page.state.condition !== "ok") return;
    await refreshCalendar(page);
    if (page.state.view.daily && page.state.view.status === "won") await tallyWin(page);
  };
  const onTheMinute = () => setTimeout(() => refresh().finally(onTheMinute), MINUTE_MS - (Date.now() % MINUTE_MS));
  onTheMinute();
  document.addEventListener("visibilitychange", refresh);
}
