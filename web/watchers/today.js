// Keeps what is said of today true: its daily and the streak, the calendar, and the countdown under a daily that is won.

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
async function refreshToday(page) {
  const at = page.state.game.next_rules;
  const { calendar } = await page.engine.quietly({ command: "calendar", at });
  if (calendar && page.state.game.next_rules === at)
    page.update({ today: { day: calendar.days[calendar.chosen], streak: calendar.streak } });
}

/** @param {Page} page */
export function followToday(page) {
  // Finding out means reading every game, so it is done only when the answer may have changed.
  let known = "";
  page.watch(({ game, view, isImporting }) => {
    const causes = [game.id, game.next_rules, view.status === "won", new Date().toDateString()].join();
    if (isImporting) known = "";
    if (causes === known || isImporting || document.hidden) return;
    known = causes;
    refreshToday(page);
  });
  const refresh = async () => {
    if (document.hidden || page.state.condition !== "ok") return;
    page.update({});
    await refreshCalendar(page);
    if (page.state.view.daily && page.state.view.status === "won") await tallyWin(page);
  };
  const onTheMinute = () => setTimeout(() => refresh().finally(onTheMinute), MINUTE_MS - (Date.now() % MINUTE_MS));
  onTheMinute();
  document.addEventListener("visibilitychange", () => {
    // Another window may have won it meanwhile.
    known = "";
    refresh();
  });
}
