// A month of dailies, the streak, and the chosen day with its result.

import { chooseDay, openCalendar } from "../actions/calendar.js";
import { hasShareSheet, passOn } from "../actions/files.js";
import { enter } from "../actions/games.js";
import { icon } from "../art/icons.js";
import { button, iconButton, note, row } from "../controls.js";
import { byId, el } from "../element.js";
import { linkTo } from "../tab.js";
import { gameChoice } from "./game-choice.js";
import { totals } from "./statistics.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../protocol").Calendar} Calendar */

const MARKED = ["won", "won-late", "unfinished"];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {string} meaning */
const cup = (meaning) =>
  el("span", { class: "trophy", role: "img", "aria-label": meaning, title: meaning }, icon("trophy"));

/** @param {Page} page @param {Calendar} calendar */
function monthBar(page, { month, earlier, later, trophy }) {
  const { text } = page.state.words;
  const turn = (/** @type {"previous" | "next"} */ way, /** @type {string} */ id, /** @type {string | null} */ at) =>
    iconButton(way, text(id), () => at && openCalendar(page, at), {
      "aria-disabled": String(!at),
      "data-repeats": true,
    });
  return el(
    "div",
    { class: "month" },
    turn("previous", "calendar-earlier", earlier),
    el("h3", { id: "month", "aria-live": "polite" }, month, trophy && cup(trophy)),
    turn("next", "calendar-later", later),
  );
}

/** The month is one tab stop, and the arrows move within it. @param {Page} page @param {Calendar} calendar */
function grid(page, { days, chosen, length, first_weekday, weekdays, today }) {
  const { text } = page.state.words;
  const key = (/** @type {string} */ state) => el("span", { "data-state": state }, text(`calendar-${state}`));
  const isMirrored = page.state.words.direction === "rtl";
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.key in STEPS) || event.altKey) return;
    event.preventDefault();
    const next = chosen + STEPS[event.key] * (isMirrored && /Left|Right/.test(event.key) ? -1 : 1);
    chooseDay(page, next);
    byId("days").querySelectorAll("button")[next]?.focus();
  };
  const cell = (/** @type {unknown} */ _, /** @type {number} */ i) => {
    const day = days[i];
    if (!day) return el("span", { class: "to-come", "data-number": i + 1, "aria-hidden": "true" });
    const traits = {
      type: "button",
      "data-day": day.date,
      "data-state": day.state,
      "data-first": i === chosen,
      "aria-label": `${day.when}: ${day.details}`,
      "aria-pressed": String(i === chosen),
      "aria-current": day.date === today && "date",
      tabindex: i === chosen ? 0 : -1,
      onclick: () => chooseDay(page, i),
    };
    return el("button", traits, String(i + 1));
  };
  return el(
    "div",
    { id: "days", role: "group", "aria-labelledby": "month", onkeydown },
    ...weekdays.map((name) => el("small", { "aria-hidden": "true" }, name)),
    ...Array.from({ length: 6 }, (_, i) => i < first_weekday && el("span")),
    ...Array.from({ length }, cell),
    el("div", { class: "legend", key: "legend", "aria-hidden": "true" }, ...MARKED.map(key)),
  );
}

/** @param {Page} page @param {import("../protocol").CalendarDay} day */
function chosenDay(page, { when, details, state, offer, share, deal }) {
  const { text } = page.state.words;
  const result = [...share, linkTo({ deal })].join("\n");
  const pass = () => passOn(page, { text: result }, /** @type {HTMLTextAreaElement} */ (byId("result")));
  const isWon = share.length > 0;
  return el(
    "div",
    { class: "chosen-day", "data-state": state },
    el("div", { class: "about" }, el("strong", {}, when), el("small", {}, details)),
    row(
      button(offer.label, () => enter(page, offer.command), { main: offer.main }),
      isWon && button(text(hasShareSheet() ? "page-share-result" : "key-copy-result"), pass, { main: true }),
    ),
    isWon &&
      el("textarea", {
        id: "result",
        readonly: true,
        rows: share.length + 1,
        "aria-label": text("page-result"),
        value: result,
      }),
  );
}

/** @param {Page} page @param {{calendar: Calendar}} sheet */
export function calendar(page, { calendar }) {
  const day = calendar.days[calendar.chosen];
  return [
    gameChoice(page.state.words, calendar.rules, (rules) => openCalendar(page, `${rules}:${day.date}`)),
    totals(calendar),
    el("div", { class: "calendar" }, monthBar(page, calendar), grid(page, calendar)),
    chosenDay(page, day),
    note(calendar.trophy ?? calendar.next_daily),
  ];
}
