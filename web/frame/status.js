// The game's name and level, the move count, the clock, its lasting marks and the live verdict.

import { el } from "../element.js";

/** @param {import("../state.js").State} state */
export function status({ game, view, situation: { badges, sign }, settings, time, words }) {
  return [
    // The title begins with a relative's name. Where the rest is hidden, this stays.
    view.rules !== words.games[0] && el("span", { class: "rules" }, words.text(`value-${view.rules}`)),
    el("span", { class: "name" }, game.title),
    el("span", { class: "moves" }, words.text("page-moves", { count: view.moves })),
    !settings.hide_clock && el("span", { class: "clock" }, time),
    game.level_text && el("span", { class: "level" }, game.level_text),
    sign && el("span", { class: "lamp", "data-verdict": sign.verdict ?? "pending" }, sign.text),
    ...badges.map(({ code, message }) => el("span", { class: "badge", key: code }, message)),
  ];
}
