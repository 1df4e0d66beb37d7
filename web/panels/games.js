// Lists of games, each with what the engine offers for it.

import { enter, giveUp, listMoreGames } from "../actions/games.js";
import { openReview } from "../actions/review.js";
import { button, note, part } from "../controls.js";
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

/** @param {Page} page @param {Listing} sheet @param {Listing["games"]} games */
function listOf(page, sheet, games) {
  const item = (/** @type {import("../protocol").PastGame} */ past) =>
    el(
      "li",
      { key: past.id, "data-result": past.state },
      el("div", { class: "about" }, el("strong", {}, past.title), el("small", {}, `${past.when} · ${past.details}`)),
      el("div", { class: "offers" }, ...offers(page, sheet, past)),
    );
  return el("ul", { class: "games" }, ...games.map(item));
}

/** @param {Page} page @param {Listing} sheet */
const more = (page, sheet) =>
  sheet.hasMore && button(page.state.words.text("page-more-games"), () => listMoreGames(page));

/** @param {Page} page @param {Listing} sheet */
export const gameList = (page, sheet) => [listOf(page, sheet, sheet.games), more(page, sheet)];

/** Those that were given up follow, since they can be won too. @param {Page} page @param {Listing} sheet */
export function unfinishedGames(page, sheet) {
  const { text } = page.state.words;
  const [open, givenUp] = ["unfinished", "lost"].map((wanted) => sheet.games.filter(({ state }) => state === wanted));
  return [
    open.length > 0 ? note(text("page-unfinished-note")) : el("p", {}, text("unfinished-none")),
    open.length > 0 && listOf(page, sheet, open),
    givenUp.length > 0 && part(text("badge-given-up"), note(text("page-given-up-note")), listOf(page, sheet, givenUp)),
    more(page, sheet),
  ];
}
