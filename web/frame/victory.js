// What stands in the middle of the wreath.

import { openCalendar } from "../actions/calendar.js";
import { enter } from "../actions/games.js";
import { button } from "../controls.js";
import { el } from "../element.js";

/** @param {import("../requests.js").Page} page */
export function victory(page) {
  const { view, game, situation, reviewing, words } = page.state;
  if (view.status !== "won" || reviewing) return undefined;
  const hasDayCome = !situation.badges.some(({ code }) => code === "future-day");
  return el(
    "div",
    {},
    el("h2", {}, words.text("page-won")),
    view.daily && el("p", { class: "daily" }, game.title),
    el("p", {}, `${words.text("page-moves", { count: view.moves })} · ${game.time}`),
    button(words.text("page-new-game"), () => enter(page, { command: "new", deal: game.next_rules }), { main: true }),
    view.daily &&
      hasDayCome &&
      button(words.text("page-share-result"), () => openCalendar(page, game.deal_name ?? undefined)),
  );
}
