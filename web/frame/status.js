// The game's name and level, the move count, the clock, its lasting marks, the live verdict, and today's deal.

import { openCalendar } from "../actions/calendar.js";
import { enter } from "../actions/games.js";
import { icon } from "../art/icons.js";
import { el } from "../element.js";

/** @typedef {import("../requests.js").Page} Page */

/** It leads to today's deal or, from there and once that is won, to the calendar. @param {Page} page */
function today(page) {
  const { today, game, words } = page.state;
  if (!today || game.can_amend) return undefined;
  const { day, streak } = today;
  const [isWon, isHere] = [day.state === "won", game.deal_name === day.deal];
  const onclick = () => void (isWon || isHere ? openCalendar(page, day.deal) : enter(page, day.offer.command));
  const label = words.text(isWon ? "page-daily-won" : isHere ? "page-calendar" : "page-daily-deal");
  const name = streak > 0 && `${label}. ${words.text("page-streak", { count: streak })}`;
  return el(
    "span",
    { class: "today-line", key: "today" },
    el(
      "button",
      // The table stays the first stop of Tab, and D opens the calendar.
      {
        type: "button",
        tabindex: -1,
        class: "today",
        "data-state": day.state,
        "aria-label": name,
        title: name,
        onclick,
      },
      icon(isWon ? "calendar" : "day"),
      label,
      streak > 0 && el("span", { class: "streak" }, icon("flame"), String(streak)),
    ),
  );
}

/** @param {Page} page */
export function status(page) {
  const { game, view, situation, settings, time, words } = page.state;
  const { badges, sign } = situation;
  const [name, isRelative] = [words.text(`value-${view.rules}`), view.rules !== words.games[0]];
  // Real cards look the same in every game, so there even Yukon is named.
  const title =
    game.can_amend && !isRelative ? words.text("title-of-game", { game: name, title: game.title }) : game.title;
  return [
    // The title begins with a relative's name. Where the rest is hidden, this stays.
    (isRelative || game.can_amend) && el("span", { class: "rules" }, name),
    el("span", { class: "name" }, title),
    el("span", { class: "moves" }, words.text("page-moves", { count: view.moves })),
    !settings.hide_clock && el("span", { class: "clock" }, time),
    game.level_text && el("span", { class: "level" }, game.level_text),
    sign && el("span", { class: "lamp", "data-verdict": sign.verdict ?? "pending" }, sign.text),
    ...badges.map(({ code, message }) => el("span", { class: "badge", key: code }, message)),
    today(page),
  ];
}
