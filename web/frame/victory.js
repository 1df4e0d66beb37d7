// What stands in the middle of the wreath.

import { enter } from "../actions/games.js";
import { button } from "../controls.js";
import { el } from "../element.js";

/** @param {import("../requests.js").Page} page */
export function victory(page) {
  const { view, game, reviewing, words } = page.state;
  if (view.status !== "won" || reviewing) return undefined;
  return el(
    "div",
    {},
    el("h2", {}, words.text("page-won")),
    el("p", {}, `${words.text("page-moves", { count: view.moves })} · ${game.time}`),
    button(words.text("page-new-game"), () => enter(page, { command: "new" }), { main: true }),
  );
}
