// The player's settings. Each takes effect at once.

import { changeSettings } from "../actions/settings.js";
import { part } from "../controls.js";
import { el } from "../element.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {keyof import("../protocol").Settings} Name */

/** @param {Page} page @param {Name} name */
const shown = ({ state }, name) => ({ ...state.settings, ...state.askedSettings })[name];

/** @param {Page} page @param {Name} name */
function toggle(page, name) {
  const onchange = (/** @type {any} */ { target }) => void changeSettings(page, { [name]: target.checked });
  const box = el("input", { type: "checkbox", role: "switch", checked: Boolean(shown(page, name)), onchange });
  return el("label", { class: "toggle" }, page.state.words.text(`setting-${name}`), box);
}

/** A row of choices, one of which holds. @param {Page} page @param {Name} name @param {string[]} values */
function choice(page, name, values) {
  const { text } = page.state.words;
  const option = (/** @type {string} */ value) => {
    const onchange = () => void changeSettings(page, { [name]: value });
    const sample = (name === "back" || name === "felt") && el("span", { class: "sample", [`data-${name}`]: value });
    const radio = el("input", { type: "radio", name, checked: value === shown(page, name), onchange });
    return el("label", {}, sample, text(`value-${value}`), radio);
  };
  return el(
    "fieldset",
    { class: "choice" },
    el("legend", {}, text(`setting-${name}`)),
    el("div", {}, ...values.map(option)),
  );
}

/** @param {Page} page */
export const difficultyChoice = (page) => choice(page, "difficulty", ["any", "easy", "medium", "hard"]);

/** @param {Page} page */
function languageChoice(page) {
  const { text, languages } = page.state.words;
  const options = [{ code: "", name: text("value-auto") }, ...languages].map(({ code, name }) =>
    el("option", { value: code, selected: code === (shown(page, "language") ?? "") }, name),
  );
  const onchange = (/** @type {any} */ { target }) => void changeSettings(page, { language: target.value || null });
  return el(
    "label",
    { class: "toggle" },
    text("setting-language"),
    el("select", { id: "language", onchange }, ...options),
  );
}

/** @param {Page} page */
export function settings(page) {
  const { text } = page.state.words;
  const toggles = (/** @type {Name[]} */ ...names) => names.map((name) => toggle(page, name));
  return [
    part(
      text("page-settings-play"),
      ...toggles("auto_home", "mark_movable", "winnable_only", "live_verdict", "hide_clock"),
      difficultyChoice(page),
    ),
    part(
      text("page-settings-look"),
      choice(page, "theme", ["auto", "light", "dark"]),
      choice(page, "felt", ["green", "blue", "wine", "slate"]),
      choice(page, "back", ["mountains", "aurora", "lattice", "plain"]),
      ...toggles("four_colour", "large_marks", "left_handed", "animations", "sounds"),
      "vibrate" in navigator && toggle(page, "haptics"),
      languageChoice(page),
    ),
  ];
}
