// Lists of games, each with what the engine offers for it.

import { enter, giveUp, listMoreGames } from "../actions/games.js";
import { openReview } from "../actions/review.js";
import { button, note } from "../controls.js";
import { el } from "../element.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {Extract<import("../state.js").Sheet, import("../state.js").GameList>} Listing */

/** @param {Page} page @param {Listing} sheet @param {import("../protocol").PastGame} past */
function offers(page, sheet, past) {
  const { text } = page.state.words;
  const ask = (/** @type {string | undefined} */ givingUp) => page.update({ sheet: { ...sheet, givingUp } });
  const surrender = past.offers.find(({ action }) => action === "give-up");
  if (surrender && sheet.givingUp === past.id) {
    return [
      el("span", { class: "question", role: "alert" }, text("page-give-up-question")),
      button(surrender.label, () => giveUp(page, surrender.command), { key: "yes", main: true }),
      button(text("page-keep-game"), () => ask(undefined), { key: "no" }),
    ];
  }
  return past.offers.map(({ action, label, command }) => {
    const run = () =>
      action === "review"
        ? openReview(page, { game: past.id })
        : action === "give-up"
          ? ask(past.id)
          : enter(page, command);
    return button(label, run, { key: action });
  });
}

/** @param {Page} page @param {Listing} sheet */
export function gameList(page, sheet) {
  const item = (/** @type {import("../protocol").PastGame} */ past) =>
    el(
      "li",
      { key: past.id, "data-result": past.state },
      el("div", { class: "about" }, el("strong", {}, past.title), el("small", {}, `${past.when} · ${past.details}`)),
      el("div", { class: "offers" }, ...offers(page, sheet, past)),
    );
  return [
    el("ul", { class: "games" }, ...sheet.games.map(item)),
    sheet.hasMore && button(page.state.words.text("page-more-games"), () => listMoreGames(page)),
  ];
}

/** @param {Page} page @param {Listing} sheet */
export function unfinishedGames(page, sheet) {
  const { text } = page.state.words;
  return sheet.games.length > 0
    ? [note(text("page-unfinished-note")), ...gameList(page, sheet)]
    : [el("p", {}, text("unfinished-none"))];
}
