// Choosing the next game. Whatever is typed, the one highlighted button starts just that.

import { enter, openUnfinished, typedGame } from "../actions/games.js";
import { button, note, row } from "../controls.js";
import { el } from "../element.js";
import { difficultyChoice } from "./settings.js";
import { filePicker } from "./sharing.js";

const TYPING = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** @param {import("../requests.js").Page} page @param {{name: "new", deal: string, text: string}} sheet */
export function newGame(page, sheet) {
  const { game, words } = page.state;
  const { text } = words;
  const command = typedGame(sheet);
  const start = (/** @type {Event} */ event) => {
    event.preventDefault();
    enter(page, command);
  };
  const field = (/** @type {"deal" | "text"} */ name, /** @type {import("../element.js").Traits} */ traits) => {
    // The two fields name different games, so typing in one empties the other.
    const oninput = (/** @type {any} */ { target }) =>
      page.update({ sheet: { name: "new", deal: "", text: "", [name]: target.value }, news: undefined });
    const control = el(name === "deal" ? "input" : "textarea", { ...TYPING, ...traits, value: sheet[name], oninput });
    return el("label", { class: "typed" }, text(`page-from-${name}`), control);
  };
  const label = sheet.text.trim() ? "page-start" : sheet.deal.trim() ? "title-deal" : "page-fresh-deal";
  const submit = el("button", { class: "button main", "data-first": true }, text(label, { deal: sheet.deal.trim() }));
  return [
    el(
      "form",
      { onsubmit: start },
      difficultyChoice(page),
      field("deal", { placeholder: text("page-any-deal"), enterkeyhint: "go" }),
      el("details", {}, el("summary", {}, text("page-from-elsewhere")), filePicker(page), field("text", { rows: 7 })),
      game.in_progress && command.command === "new" && note(text("page-leaving-loses")),
      row(submit),
    ),
    row(
      button(text("page-daily-deal"), () => enter(page, { command: "visit", deal: "daily" })),
      button(text("page-unfinished"), () => openUnfinished(page)),
    ),
  ];
}
