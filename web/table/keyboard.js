// Plays from the keyboard. The table is one tab stop, and the arrows move within it.

import { announce } from "../bar.js";
import { hand } from "../hand.js";
import { columnReading, foundationLabel } from "./labels.js";
import { SUITS } from "./layout.js";
import { table } from "./table.js";

/** The keys of the table as the help shows them, with the ids of their descriptions. */
export const TABLE_KEYS = [
  ["← → ↑ ↓", "page-key-arrows"],
  ["Enter", "page-key-enter"],
  ["Space", "page-key-space"],
  ["1 – 7", "page-key-column"],
  ["F", "page-key-home"],
  ["Esc", "page-key-escape"],
  ["C", "page-key-read-column"],
  ["T", "page-key-read-table"],
];

/** A depth past the column's end means its uncovered card. */
let cursor = { column: 1, depth: Infinity };

const cardsIn = (/** @type {number} */ column) => table.view?.columns[column - 1].cards ?? [];
const depthNow = () => Math.min(cursor.depth, cardsIn(cursor.column).length - 1);
/** @returns {string | undefined} */
const cardNow = () => cardsIn(cursor.column)[depthNow()];

/** @param {boolean} takesFocus */
function showCursor(takesFocus) {
  const node = table.cards.get(cardNow() ?? "") ?? table.columnSlots[cursor.column - 1];
  const others = [...table.root.querySelectorAll("[tabindex]")].filter((other) => other !== node);
  node.tabIndex = 0;
  if (takesFocus) node.focus({ preventScroll: true });
  for (const other of others) other.removeAttribute("tabindex");
}

export const focusTable = () => showCursor(true);

/** @param {number} column @param {number} depth */
function goTo(column, depth = Infinity) {
  cursor = { column: ((column + 6) % 7) + 1, depth: Math.max(depth, 0) };
  showCursor(true);
}

/** Moves the cursor to a card, without taking the focus from elsewhere. @param {string} card */
export function pointAt(card) {
  const column = table.layout?.spots.get(card)?.column;
  if (!column) return;
  cursor = { column, depth: cardsIn(column).indexOf(card) };
  showCursor(table.root.contains(document.activeElement));
}

function readTable() {
  const { view } = table;
  if (!view) return;
  const homes = SUITS.map((suit) => `${foundationLabel(view, suit)}.`);
  announce([...view.columns.map((_, i) => columnReading(view, i + 1)), ...homes].join(" "));
}

/** @param {string} key @returns {(() => unknown) | undefined} */
function meaning(key) {
  const { held } = hand;
  const card = cardNow();
  const dropHere = held && (() => hand.drop(held, cursor.column));
  if (/^[1-7]$/.test(key)) return () => (held ? hand.drop(held, Number(key)) : goTo(Number(key)));
  const chosen = held ?? card;
  return {
    arrowleft: () => goTo(cursor.column - 1),
    arrowright: () => goTo(cursor.column + 1),
    arrowup: () => goTo(cursor.column, depthNow() - 1),
    arrowdown: () => goTo(cursor.column, depthNow() + 1),
    home: () => goTo(cursor.column, 0),
    end: () => goTo(cursor.column),
    enter: dropHere || (() => card && hand.tap(card)),
    " ": dropHere || (() => card && hand.pickUp(card)),
    f: () => chosen && hand.drop(chosen, null),
    escape: () => hand.putDown(),
    c: () => table.view && announce(columnReading(table.view, cursor.column)),
    t: readTable,
  }[key];
}

export function listenToKeys() {
  table.addEventListener("drawn", (event) => showCursor(/** @type {CustomEvent} */ (event).detail.hadFocus));
  window.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, #review")) return;
    if (target.closest("button") && ["Enter", " "].includes(event.key)) return;
    const run = meaning(event.key.toLowerCase());
    if (!run) return;
    event.preventDefault();
    run();
  });
}
