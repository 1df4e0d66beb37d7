// Picking a card by its name, as when one turns up in a game that is copied from a real table.

import { playNaming } from "../actions/cards.js";
import { editAsItLies } from "../actions/editor.js";
import { mark } from "../art/marks.js";
import { button, part, row } from "../controls.js";
import { el } from "../element.js";
import { RANKS, SUITS } from "../table/layout.js";

/** @typedef {import("../requests.js").Page} Page */
/**
 * A command that waits for a card's name, and the question about it.
 * @typedef {{name: "card-choice", command: import("../actions/cards.js").Naming, question: string, typed?: string}} Asking
 */

/** @param {string} card */
export const cardMark = (card) =>
  el("svg", { key: "card", viewBox: "0 0 48 24", "aria-hidden": "true", drawing: mark(card) });

/** @param {Page} page @param {string} card @param {() => unknown} choose @param {import("../element.js").Traits} [traits] */
export function cardButton({ state }, card, choose, traits) {
  const label = state.words.text(`card-${card}`);
  const onclick = () => void choose();
  return el("button", { key: card, class: `suit-${card[1]}`, "aria-label": label, onclick, ...traits }, cardMark(card));
}

/** @param {Page} page @param {Asking} sheet */
export function cardChoice(page, sheet) {
  const { view, game, words } = page.state;
  const { command, question, typed } = sheet;
  const turned = command.turned ?? [];
  const wrong = command.command === "correct" ? (command.card ?? game.named.at(-1)) : undefined;
  // A card that was named after the wrong one may be the true one.
  const namedLater = wrong ? game.named.slice(game.named.indexOf(wrong) + 1) : [];
  const isUnseen = (/** @type {string} */ card) =>
    !(card in view.picks) && RANKS.indexOf(card[0]) >= view.foundations[/** @type {"C"} */ (card[1])];
  // Mending begins with the card that turned up although it is on the table.
  const wantsSeen = command.command === "mend" && turned.every(isUnseen);
  const mayBe = (/** @type {string} */ card) =>
    !turned.includes(card) && (isUnseen(card) !== wantsSeen || namedLater.includes(card));
  const choose = (/** @type {string} */ card) => playNaming(page, { ...command, turned: [...turned, card] });
  const option = (/** @type {string} */ card) =>
    cardButton(page, card, () => choose(card), { "data-used": Boolean(typed) && card[0] !== typed });
  const onkeydown = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) => {
    const sign = key === "1" ? "T" : key.toUpperCase();
    if (ctrlKey || metaKey || sign.length > 1) return;
    if (RANKS.includes(sign)) page.update({ sheet: { ...sheet, typed: sign }, news: undefined });
    else if (typed && SUITS.some((suit) => suit === sign)) choose(typed + sign);
  };
  const suit = (/** @type {string} */ suit) => {
    const cards = [...RANKS].map((rank) => rank + suit).filter(mayBe);
    return cards.length > 0 && el("div", { class: "card-choice" }, ...cards.map(option));
  };
  const other = (/** @type {string} */ card) =>
    cardButton(page, card, () => playNaming(page, { command: "correct", card }));
  const others = wrong ? game.named.filter((card) => card !== wrong).reverse() : [];
  return [
    el(
      "div",
      { class: "part naming", tabindex: -1, "data-first": true, onkeydown },
      el("p", { role: "status" }, question),
      ...SUITS.map(suit),
    ),
    command.command === "move" &&
      row(
        button(words.text("key-not-listed"), () => playNaming(page, { command: "mend", move: command.move, turned })),
      ),
    command.command === "mend" && row(button(words.text("page-correct-table"), () => editAsItLies(page))),
    Boolean(wrong) &&
      part(
        words.text("page-correct-another"),
        row(button(words.text("page-correct-table"), () => editAsItLies(page))),
        others.length > 0 && el("div", { class: "card-choice" }, ...others.map(other)),
      ),
  ];
}
