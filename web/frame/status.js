// The game's name and level, the move count, the clock, its lasting marks and the live verdict.

import { el } from "../element.js";

/** @param {import("../state.js").State} state */
export function status({ game, view, situation: { badges, sign }, settings, time, words }) {
  return [
    el("span", { class: "name" }, game.title),
    el("span", { class: "moves" }, words.text("page-moves", { count: view.moves })),
    !settings.hide_clock && el("span", { class: "clock" }, time),
    game.level_text && el("span", { class: "level" }, game.level_text),
    sign && el("span", { class: "lamp", "data-verdict": sign.verdict ?? "pending" }, sign.text),
    ...badges.map(({ code, message }) => el("span", { class: "badge", key: code }, message)),
  ];
}

/** A relative's name and its way of building are printed on the felt. Yukon's is bare. @param {import("../state.js").State} state */
export function inscription({ view, reviewing, words }) {
  const { rules, status } = reviewing?.preview ?? view;
  if (rules === words.games[0] || status === "won") return [];
  return [el("strong", {}, words.text(`value-${rules}`)), el("span", {}, words.under(rules, "in-short"))];
}
