// Choosing the next game. Whatever is typed, the one highlighted button starts just that.

import { openCalendar } from "../actions/calendar.js";
import { openEditor } from "../actions/editor.js";
import { openUnfinished } from "../actions/games.js";
import { changeChoice, startChosenGame } from "../actions/new-game.js";
import { button, note, radios, row } from "../controls.js";
import { el } from "../element.js";
import { gameChoice } from "./game-choice.js";
import { LEVELS } from "./settings.js";
import { filePicker } from "./sharing.js";

const TYPING = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** @param {import("../requests.js").Page} page @param {import("../actions/new-game.js").Choice} sheet */
export function newGame(page, sheet) {
  const { game, words } = page.state;
  const { text } = words;
  const { rules } = sheet;
  const givesUp = game.in_progress && !sheet.text.trim() && (sheet.found?.action ?? "new") === "new";
  const start = (/** @type {Event} */ event) => {
    event.preventDefault();
    startChosenGame(page, sheet);
  };
  const field = (/** @type {"deal" | "text"} */ name, /** @type {import("../element.js").Traits} */ traits) => {
    // The two fields name different games, so typing in one empties the other.
    const oninput = (/** @type {any} */ { target }) =>
      void changeChoice(page, { deal: "", text: "", [name]: target.value });
    const control = el(name === "deal" ? "input" : "textarea", { ...TYPING, ...traits, value: sheet[name], oninput });
    return el("label", { class: "typed" }, text(`page-from-${name}`), control);
  };
  const levels = LEVELS.map((value) => ({ value, label: [text(`value-${value}`)] }));
  const chooseLevel = (/** @type {any} */ difficulty) => changeChoice(page, { difficulty });
  const label = sheet.found?.label ?? text(sheet.text.trim() ? "page-start" : "page-fresh-deal");
  const submit = el("button", { class: "button main", "data-first": true }, label);
  return [
    el(
      "form",
      { onsubmit: start },
      el(
        "div",
        { class: "part" },
        gameChoice(words, rules, (rules) => changeChoice(page, { rules })),
        note(words.under(rules, "in-short")),
      ),
      radios({ name: "difficulty", legend: text("setting-difficulty") }, levels, sheet.difficulty, chooseLevel),
      field("deal", { placeholder: text("page-any-deal"), enterkeyhint: "go" }),
      el("details", {}, el("summary", {}, text("page-from-elsewhere")), filePicker(page), field("text", { rows: 7 })),
      givesUp && note(text("page-leaving-loses")),
      row(submit),
    ),
    row(
      button(text("page-daily-deal"), () => startChosenGame(page, { ...sheet, deal: "daily", text: "" })),
      button(text("page-calendar"), () => openCalendar(page, rules)),
      button(text("page-unfinished"), () => openUnfinished(page)),
      button(text("page-real-table"), () => openEditor(page, rules)),
    ),
  ];
}
