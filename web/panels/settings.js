// The player's settings. Each takes effect at once.

import { html } from "../element.js";
import { game, succeeded } from "../game.js";
import { phrasebook, text } from "../words.js";
import { choice, openSheet, part } from "./sheet.js";

/** @typedef {import("../protocol").Settings} Settings */

/** @param {keyof Settings} name */
const title = (name) => text(`setting-${name}`);

/** @param {keyof Settings} name @param {unknown} value */
async function change(name, value) {
  succeeded(await game.act({ command: "settings", change: { [name]: value } }));
}

/** @param {keyof Settings} name */
function toggle(name) {
  const box = html("input", {
    type: "checkbox",
    role: "switch",
    checked: Boolean(game.settings?.[name]),
    onchange: ({ target }) => change(name, target.checked),
  });
  return html("label", { class: "toggle" }, title(name), box);
}

/** @param {"difficulty" | "theme"} name @param {string[]} values */
function options(name, values) {
  return choice(
    title(name),
    values.map((value) => [value, text(`value-${value}`)]),
    game.settings?.[name] ?? "",
    (value) => change(name, value),
  );
}

export const difficultyChoice = () => options("difficulty", ["any", "easy", "medium", "hard"]);

function languageChoice() {
  const option = (/** @type {import("../protocol").Language} */ { code, name }) =>
    html("option", { value: code, selected: code === (game.settings?.language ?? "") }, name);
  const languages = [{ code: "", name: text("value-auto") }, ...phrasebook.languages];
  const list = html(
    "select",
    { id: "language", onchange: ({ target }) => change("language", target.value || null) },
    ...languages.map(option),
  );
  return html("label", { class: "toggle" }, title("language"), list);
}

export function openSettings() {
  openSheet(
    text("page-settings"),
    part(
      text("page-settings-play"),
      toggle("auto_home"),
      toggle("winnable_only"),
      toggle("live_verdict"),
      difficultyChoice(),
    ),
    part(
      text("page-settings-look"),
      options("theme", ["auto", "light", "dark"]),
      toggle("four_colour"),
      toggle("large_marks"),
      toggle("left_handed"),
      toggle("animations"),
      languageChoice(),
    ),
  );
}

/** Redraws the settings, if they are open, after a change of language. */
export function refreshSettings() {
  if (!document.getElementById("language")) return;
  openSettings();
  document.getElementById("language")?.focus();
}
