// Choosing the next game.

import { button, html } from "../element.js";
import { game } from "../game.js";
import { startGame, switchGame } from "../starting.js";
import { text } from "../words.js";
import { difficultyChoice } from "./settings.js";
import { filePicker } from "./sharing.js";
import { openSheet } from "./sheet.js";

/**
 * A form that starts a game from what is typed, and stays open to say what is wrong with it.
 * @param {"deal" | "text"} source @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function typedStart(source, field) {
  const problem = html("p", { class: "problem", role: "alert" });
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const { error } = await switchGame({ command: "new", [source]: field.value });
    problem.textContent = error?.message ?? "";
    if (!error) field.closest("dialog")?.close();
  };
  const label = html("label", {}, text(`page-from-${source}`), field);
  return html("form", { onsubmit: submit }, label, html("button", { class: "button" }, text("page-start")), problem);
}

export function openNewGame() {
  const deal = (/** @type {import("../protocol").NewGame} */ source) => () => {
    sheet.close();
    startGame(source);
  };
  const fresh = button(text("page-fresh-deal"), deal({}), "main");
  const typing = { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const sheet = openSheet(
    text("page-new-game"),
    game.state?.in_progress && html("p", { class: "note" }, text("page-leaving-loses")),
    difficultyChoice(),
    html("div", { class: "row" }, fresh, button(text("page-daily-deal"), deal({ deal: "daily" }))),
    typedStart("deal", html("input", { ...typing, placeholder: "172" })),
    html(
      "details",
      {},
      html("summary", {}, text("page-from-elsewhere")),
      filePicker(),
      typedStart("text", html("textarea", { ...typing, rows: 7 })),
    ),
  );
  fresh.focus();
}
