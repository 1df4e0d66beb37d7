// The player's settings. Each takes effect at once.

import { changeSettings } from "../actions/settings.js";
import { note, part, radios } from "../controls.js";
import { el } from "../element.js";
import { ENGLISH_LETTERS } from "../words.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {keyof import("../protocol").Settings} Name */

export const LEVELS = ["any", "easy", "medium", "hard"];

/** @param {Page} page @param {Name} name */
const shown = ({ state }, name) => ({ ...state.settings, ...state.askedSettings })[name];

/** @param {Page} page @param {Name} name */
export function toggle(page, name) {
  const onchange = (/** @type {any} */ { target }) => void changeSettings(page, { [name]: target.checked });
  const box = el("input", { type: "checkbox", role: "switch", checked: Boolean(shown(page, name)), onchange });
  return el("label", { class: "toggle" }, page.state.words.text(`setting-${name}`), box);
}

/** @param {Page} page @param {Name} name @param {string[]} values */
function choice(page, name, values) {
  const { text } = page.state.words;
  const option = (/** @type {string} */ value) => {
    const sample = (name === "back" || name === "felt") && el("span", { class: "sample", [`data-${name}`]: value });
    return { value, label: [sample, text(`value-${value}`)] };
  };
  const choose = (/** @type {string} */ value) => changeSettings(page, { [name]: value });
  return radios({ name, legend: text(`setting-${name}`) }, values.map(option), shown(page, name), choose);
}

/** @param {Page} page */
function languageChoice(page) {
  const { text, languages } = page.state.words;
  const options = [{ code: "", name: text("value-auto") }, ...languages].map(({ code, name }) =>
    el("option", { lang: code || undefined, value: code, selected: code === (shown(page, "language") ?? "") }, name),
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
  const { text, games, letters } = page.state.words;
  const { view, game } = page.state;
  const dealsWinnably = shown(page, "winnable_only") || shown(page, "difficulty") !== "any";
  const toggles = (/** @type {Name[]} */ ...names) => names.map((name) => toggle(page, name));
  return [
    part(
      text("page-settings-play"),
      ...toggles("auto_home", "mark_movable", "live_verdict", "second_thought", "hide_clock", "winnable_only"),
      ...(dealsWinnably ? [toggle(page, "fair"), note(text("fair-means"))] : []),
      choice(page, "rules", games),
      game.next_rules !== view.rules && note(text("page-game-is-next")),
      choice(page, "difficulty", LEVELS),
    ),
    part(
      text("page-settings-look"),
      toggle(page, "large_marks"),
      choice(page, "theme", ["auto", "light", "dark"]),
      choice(page, "felt", ["green", "blue", "wine", "slate"]),
      choice(page, "back", ["mountains", "aurora", "lattice", "plain"]),
      ...toggles("four_colour", "left_handed", "animations", "sounds"),
      "vibrate" in navigator && toggle(page, "haptics"),
      languageChoice(page),
      note(text("language-note")),
      letters !== ENGLISH_LETTERS && toggle(page, "english_letters"),
    ),
  ];
}
