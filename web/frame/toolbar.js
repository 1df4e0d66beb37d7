// The buttons that are always in reach.

import { ACTIONS, IN_TOOLBAR, isReady, perform } from "../actions/commands.js";
import { icon } from "../art/icons.js";
import { el } from "../element.js";

/** @param {import("../requests.js").Page} page @param {string} name */
export function actionButton(page, name) {
  const { icon: drawing, key, repeats, label } = ACTIONS[name];
  const traits = {
    type: "button",
    key: name,
    "data-action": name,
    "data-repeats": repeats,
    "aria-keyshortcuts": key,
    "aria-disabled": String(!isReady(page.state, name)),
    onclick: () => perform(page, name),
  };
  return el(
    "button",
    traits,
    icon(drawing),
    el("span", {}, page.state.words.text(label?.(page.state) ?? `page-${name}`)),
  );
}

/** @param {import("../requests.js").Page} page */
export const toolbar = (page) => IN_TOOLBAR.map((name) => actionButton(page, name));
