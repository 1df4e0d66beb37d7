// The game's name and level, the move count, the clock, its lasting marks and the live verdict.

import { el } from "../element.js";

/** @param {import("../state.js").State} state */
export function status({ game, view, situation: { badges, sign }, settings, time, words }) {
  const [name, isRelative] = [words.text(`value-${view.rules}`), view.rules !== words.games[0]];
  // Real cards look the same in every game, so there even Yukon is named.
  const title =
    game.can_amend && !isRelative ? words.text("title-of-game", { game: name, title: game.title }) : game.title;
  return [
    // The title begins with a relative's name. Where the rest is hidden, this stays.
    (isRelative || game.can_amend) && el("span", { class: "rules" }, name),
    el("span", { class: "name" }, title),
    el("span", { class: "moves" }, words.text("page-moves", { count: view.moves })),
    !settings.hide_clock && el("span", { class: "clock" }, time),
    game.level_text && el("span", { class: "level" }, game.level_text),
    sign && el("span", { class: "lamp", "data-verdict": sign.verdict ?? "pending" }, sign.text),
    ...badges.map(({ code, message }) => el("span", { class: "badge", key: code }, message)),
  ];
}
