// Every action that the toolbar has no room for: what can be done in this game now, and where to go.

import { ACTIONS, IN_TOOLBAR, isReady } from "../actions/commands.js";
import { part } from "../controls.js";
import { el } from "../element.js";
import { actionButton } from "../frame/toolbar.js";

const PLACES = ["calendar", "learn", "puzzles", "unfinished", "statistics"];
const AT_THE_FOOT = ["share", "settings", "help"];

/** @param {import("../requests.js").Page} page */
export function menu(page) {
  const { state } = page;
  const elsewhere = [...IN_TOOLBAR, ...PLACES, ...AT_THE_FOOT];
  const now = Object.keys(ACTIONS).filter(
    (name) => !elsewhere.includes(name) && isReady(state, name) && (ACTIONS[name].listed?.(state) ?? true),
  );
  const group = (/** @type {string} */ look, /** @type {string[]} */ names) =>
    el("div", { class: `menu ${look}` }, ...names.map((name) => actionButton(page, name)));
  return [
    now.length > 0 && part(state.words.text("page-this-game"), group("actions", now)),
    part(state.words.text("page-go-to"), group("places", PLACES)),
    group("foot", AT_THE_FOOT),
  ];
}
