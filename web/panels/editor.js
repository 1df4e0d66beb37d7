// The editor in which a real table is copied: the table in small, and the keys that fill it.

import {
  chooseGame,
  chooseRank,
  chooseSuit,
  clear,
  edit,
  editAsItLies,
  editorKey,
  erase,
  isAtRealTable,
  startPlaying,
  waitingEdits,
} from "../actions/editor.js";
import { icon } from "../art/icons.js";
import { pip, rankMark } from "../art/marks.js";
import { button, note } from "../controls.js";
import * as drafts from "../editor/draft.js";
import { el } from "../element.js";
import { RANKS, SUITS } from "../table/layout.js";
import { cardButton, cardMark } from "./card-choice.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../actions/editor.js").Editing} Editing */
/** @typedef {import("../editor/draft.js").Spot} Spot */

const { COLUMNS, HOME } = drafts;

const idOf = (/** @type {Spot} */ { column, index }) => `place-${column}-${index}`;
const drawn = (/** @type {string} */ drawing) => el("svg", { viewBox: "0 0 24 24", "aria-hidden": "true", drawing });

/** What is wrong just now. A table that is merely unfinished is no fault until Start is pressed. @param {Editing} sheet */
function shownFault({ draft, taken, fault }) {
  const spot = taken && drafts.spotOf(draft, taken);
  if (spot) {
    const id = spot.column === HOME ? "page-editor-at-home" : "page-editor-taken";
    return { id, values: { column: spot.column + 1 }, card: taken, column: undefined };
  }
  const standing = drafts.faultOf(draft);
  return fault ?? (standing?.id === "page-editor-too-few" ? undefined : standing);
}

/** @param {Page} page @param {Editing} sheet @param {Spot} spot */
function place(page, sheet, spot) {
  const { text } = page.state.words;
  const { draft, rank } = sheet;
  const [card, isHome, isCursor] = [drafts.cardIn(draft, spot), spot.column === HOME, drafts.isSame(spot, draft.at)];
  const isEnd = spot.index === draft.places[spot.column].length;
  const where = isHome
    ? text(`page-editor-home-${SUITS[spot.index]}`)
    : text(isEnd ? "page-editor-add" : "page-editor-place", { column: spot.column + 1, number: spot.index + 1 });
  const traits = {
    id: idOf(spot),
    role: "option",
    class: card ? `place filled suit-${card[1]}` : isEnd ? "place end" : "place",
    "aria-label": card ? `${where}: ${text(`card-${card}`)}` : where,
    "aria-selected": String(isCursor),
    "data-in-view": isCursor,
    "data-faulty": drafts.cardsIn(draft, spot).includes(shownFault(sheet)?.card ?? ""),
    onclick: () => edit(page, drafts.goTo(draft, spot)),
  };
  if (isCursor && rank) return el("div", traits, drawn(rankMark(rank)));
  if (card) return el("div", traits, cardMark(card));
  return el("div", traits, isHome ? drawn(pip(SUITS[spot.index], 12, 12, 20)) : isEnd && icon("plus"));
}

/** @param {Page} page @param {Editing} sheet */
function board(page, sheet) {
  const { text } = page.state.words;
  const { draft } = sheet;
  const column = (/** @type {number} */ column) => {
    const [cards, hidden] = [draft.places[column], draft.hidden[column]];
    const onclick = () => edit(page, drafts.goTo(draft, { column, index: [...cards, ""].indexOf("") }));
    return el(
      "div",
      {
        role: "group",
        "aria-label": text("page-column", { column: column + 1, hidden }),
        "data-faulty": column === shownFault(sheet)?.column,
      },
      el("small", { "aria-hidden": "true" }, String(column + 1)),
      el(
        "div",
        { class: "backs", "aria-hidden": "true", onclick },
        hidden > 0 && el("span", { class: "sample", "data-back": page.state.settings.back }),
        hidden > 0 && el("b", {}, `×${hidden}`),
      ),
      ...[...cards, ""].map((_, index) => place(page, sheet, { column, index })),
    );
  };
  const traits = { role: "listbox", tabindex: 0, "data-first": true, "aria-activedescendant": idOf(draft.at) };
  return el(
    "div",
    { class: "draft", "aria-label": text("page-table"), "aria-describedby": "editor-keys", ...traits },
    el(
      "div",
      { class: "homes", role: "group" },
      ...SUITS.map((_, index) => place(page, sheet, { column: HOME, index })),
    ),
    el("div", { class: "columns" }, ...COLUMNS.map(column)),
  );
}

/** @param {Page} page @param {Editing} sheet */
function gameChoice(page, { draft }) {
  const { text } = page.state.words;
  const onchange = (/** @type {any} */ { target }) => void chooseGame(page, draft, target.value);
  const option = (/** @type {string} */ value) =>
    el("option", { value, selected: value === draft.rules }, text(`value-${value}`));
  return el("select", { "aria-label": text("setting-rules"), onchange }, ...page.state.words.games.map(option));
}

/** The counts of the cursor's column. @param {Page} page @param {Editing} sheet */
function counts(page, { draft }) {
  const { text } = page.state.words;
  const { column } = draft.at;
  if (column === HOME) return el("p", { class: "counts note" }, text("page-editor-home"));
  const stepper = (
    /** @type {string} */ side,
    /** @type {number} */ count,
    /** @type {typeof drafts.changeHidden} */ change,
  ) => {
    const key = (/** @type {"minus" | "plus"} */ sign, /** @type {number} */ by) => {
      const label = text(`page-editor-${side}-${sign}`, { column: column + 1 });
      const onclick = () => edit(page, change(draft, by));
      return el("button", { "aria-label": label, "aria-disabled": String(count + by < 0), onclick }, icon(sign));
    };
    const reading = el("span", {}, el("b", {}, String(count)), text(`page-editor-${side}`));
    return el("div", { class: "stepper" }, key("minus", -1), reading, key("plus", 1));
  };
  return el(
    "div",
    { class: "counts" },
    stepper("down", draft.hidden[column], drafts.changeHidden),
    stepper("up", draft.places[column].length, drafts.changeFaceUp),
  );
}

/** A rank, and then one of its four cards. @param {Page} page @param {Editing} sheet */
function picker(page, sheet) {
  const { text } = page.state.words;
  const { draft, rank } = sheet;
  const isUsed = (/** @type {string} */ card) => Boolean(drafts.spotOf(draft, card));
  const suits = draft.at.column === HOME ? [SUITS[draft.at.index]] : SUITS;
  const rankKey = (/** @type {string} */ key) =>
    el(
      "button",
      {
        "aria-label": key === "T" ? "10" : key,
        "aria-pressed": String(key === rank),
        "data-used": suits.every((suit) => isUsed(key + suit)),
        onclick: () => chooseRank(page, sheet, key),
      },
      drawn(rankMark(key)),
    );
  const suitKey = (/** @type {string} */ suit) => {
    if (rank)
      return cardButton(page, rank + suit, () => chooseSuit(page, sheet, suit), {
        key: suit,
        "data-used": isUsed(rank + suit),
      });
    const traits = {
      key: suit,
      class: `suit-${suit}`,
      "aria-label": text("page-editor-rank-first"),
      "aria-disabled": "true",
    };
    return el("button", traits, drawn(pip(suit, 12, 12, 22)));
  };
  const back = el(
    "button",
    { "aria-label": text("page-editor-erase"), onclick: () => erase(page, sheet) },
    icon("erase"),
  );
  return [
    el("div", { class: "ranks" }, ...[...RANKS].map(rankKey), back),
    el("div", { class: "card-choice" }, ...SUITS.map(suitKey)),
  ];
}

/** @param {Page} page @param {Editing} sheet */
export function editor(page, sheet) {
  const { text } = page.state.words;
  const { draft, taken, cleared } = sheet;
  const [fault, left] = [shownFault(sheet), drafts.toGo(draft)];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    const isOwn = target.matches("select") || (target.matches("button") && /^(Enter| )$/.test(event.key));
    const isPlain = !(isOwn || event.ctrlKey || event.metaKey || event.altKey);
    const run = isPlain && editorKey(page, sheet, event.key.toUpperCase());
    if (!run) return;
    event.preventDefault();
    // After a click on a key, Enter is still meant for the table.
    /** @type {HTMLElement | null | undefined} */ (target.closest(".editor")?.querySelector(".draft"))?.focus({
      preventScroll: true,
    });
    run();
  };
  const isBlank = drafts.entered(draft).length === 0;
  const said = fault && text(fault.id, { ...fault.values, card: fault.card ? text(`card-${fault.card}`) : "" });
  const bring = taken && button(text("page-editor-bring"), () => edit(page, drafts.bringHere(draft, taken)));
  const progress = text(left > 0 ? "page-editor-to-go" : "page-editor-whole", { count: left });
  const readAs = drafts.readAs(draft) && el("p", { class: "read-as" }, drafts.readAs(draft));
  const mayMeanGameInPlay = !said && !readAs && !draft.amends && isAtRealTable(page.state) && (isBlank || left === 0);
  const reminder = mayMeanGameInPlay
    ? [note(text("page-editor-in-play")), button(text("page-correct-table"), () => editAsItLies(page))]
    : [];
  const guide = draft.amends && left === 0 ? text("page-editor-as-it-lies") : left >= 0 && progress;
  const [clearing, starting] = draft.amends
    ? [waitingEdits(page.state) ? "page-editor-discard" : "page-editor-new", "page-editor-play-on"]
    : ["page-editor-clear", "page-start"];
  return [
    el(
      "div",
      { class: "editor", onkeydown },
      el("div", { class: "felt", "data-repeats": true }, gameChoice(page, sheet), board(page, sheet)),
      el("div", { class: "said", role: "status" }, said ? el("p", {}, said) : readAs, bring, ...reminder),
      el(
        "div",
        { class: "pad" },
        el("div", { "data-repeats": true }, counts(page, sheet), ...picker(page, sheet)),
        el(
          "div",
          { class: "ending" },
          button(text(cleared ? "page-undo" : clearing), () => clear(page, sheet)),
          el("p", { class: "note" }, isBlank ? text("page-editor-how") : guide),
          button(text(starting), () => startPlaying(page, sheet), { main: !drafts.faultOf(draft) }),
        ),
        el("p", { class: "note for-keys", id: "editor-keys" }, text("page-editor-keys")),
      ),
    ),
  ];
}
