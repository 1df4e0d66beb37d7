// What stands in place of the cards during a pause.

import { isPaused, switchPause } from "../actions/pause.js";
import { icon } from "../art/icons.js";
import { button } from "../controls.js";
import { el } from "../element.js";

/** @param {import("../requests.js").Page} page */
export function pause(page) {
  const { prompt } = page.state.situation;
  if (!prompt || !isPaused(page.state)) return undefined;
  return el(
    "div",
    {},
    icon("pause"),
    el("p", { role: "status" }, prompt.text),
    button(prompt.offers[0].label, () => switchPause(page), { main: true }),
  );
}
