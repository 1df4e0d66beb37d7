// Every line that was tried in the game, and the way back to each.

import { enter, listLines } from "../actions/games.js";
import { button, note } from "../controls.js";
import { el } from "../element.js";

/** @param {import("../requests.js").Page} page @param {{lines: import("../protocol").Line[], hasMore: boolean}} sheet */
export function lines(page, { lines, hasMore }) {
  const { text } = page.state.words;
  const item = (/** @type {import("../protocol").Line} */ { key, in_play, won, text: summary }) =>
    el(
      "li",
      { key, "data-result": won ? "won" : in_play ? "unfinished" : "lost" },
      el("div", { class: "about" }, summary),
      button(text("page-go-to-line"), () => enter(page, { command: "go-to-line", line: key })),
    );
  return [
    note(text("page-lines-note")),
    el("ul", { class: "games" }, ...lines.map(item)),
    hasMore && button(text("page-more-games"), () => listLines(page)),
  ];
}
