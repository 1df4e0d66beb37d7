// Every action that the toolbar has no room for.

import { ACTIONS, IN_TOOLBAR } from "../actions/commands.js";
import { el } from "../element.js";
import { actionButton } from "../frame/toolbar.js";

/** @param {import("../requests.js").Page} page */
export function menu(page) {
  const names = Object.keys(ACTIONS).filter(
    (name) => !IN_TOOLBAR.includes(name) && (ACTIONS[name].listed?.(page.state) ?? true),
  );
  return [el("div", { class: "menu" }, ...names.map((name) => actionButton(page, name)))];
}
