// Plays from the keyboard. The table is one tab stop, and the arrows move within it.

import { drop, pickUp, putDown, tap } from "../actions/cards.js";
import { ACTIONS, perform } from "../actions/commands.js";
import { request } from "../actions/offers.js";
import { isPaused, switchPause } from "../actions/pause.js";
import { closeReview, turnOver, walk } from "../actions/review.js";
import { adviceOf } from "../advice.js";
import { mayTouchCards, shownView } from "../state.js";
import { cardAt } from "../table/columns.js";
import { columnReading, peekLabel, tableReading } from "../table/labels.js";

/** @typedef {import("../requests.js").Page} Page */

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

/** @param {Page} page @param {string} key @returns {(() => unknown) | undefined} */
function onTable(page, key) {
  const [view, { held, cursor, words }] = [shownView(page.state), page.state];
  const card = cardAt(view, cursor);
  const depth = Math.min(cursor.depth, view.columns[cursor.column - 1].cards.length - 1);
  const goTo = (/** @type {number} */ column, depth = Infinity) =>
    page.update({ cursor: { column: ((column + 6) % 7) + 1, depth: Math.max(depth, 0) }, wantsFocus: {} });
  if (/^[1-7]$/.test(key)) return () => (held ? drop(page, held, Number(key)) : goTo(Number(key)));
  if (/^\d$/.test(key) && held) return () => page.tell(words.text("page-no-such-column"), "refusal");
  const dropHere = held && (() => drop(page, held, cursor.column));
  const chosen = held ?? card;
  const sayEmpty = () => page.tell(words.text("refusal-empty-column", { column: cursor.column }));
  return {
    arrowleft: () => goTo(cursor.column - 1),
    arrowright: () => goTo(cursor.column + 1),
    arrowup: () => (card ? goTo(cursor.column, depth - 1) : sayEmpty()),
    arrowdown: () => (card ? goTo(cursor.column, depth + 1) : sayEmpty()),
    home: () => goTo(cursor.column, 0),
    end: () => goTo(cursor.column),
    enter: dropHere || (() => (card ? tap(page, card) : sayEmpty())),
    " ": dropHere || (() => (card ? pickUp(page, card) : sayEmpty())),
    f: () => (chosen ? drop(page, chosen, null) : sayEmpty()),
    c: () => page.announce(columnReading(words, view, cursor.column)),
    t: () => page.announce(tableReading(words, view)),
  }[key];
}

/** @param {Page} page @param {string} key @returns {(() => unknown) | undefined} */
function inReview(page, key) {
  const { reviewing, words } = page.state;
  if (!reviewing) return undefined;
  const peeks = () =>
    (adviceOf(page.state).hidden ?? []).map(({ card, column }) => `${peekLabel(words, card, column)}.`);
  return {
    arrowleft: () => walk(page, ({ cursor }) => cursor.earlier),
    arrowright: () => walk(page, ({ cursor }) => cursor.later),
    f: () => turnOver(page),
    t: () => page.announce([tableReading(words, reviewing.preview), ...peeks()].join(" ")),
  }[key];
}

/** Puts away whatever is on top. @param {Page} page */
function escapeFrom(page) {
  const { reviewing, gesture, held, situation } = page.state;
  if (reviewing) return held ? putDown(page) : closeReview(page);
  if (isPaused(page.state)) return switchPause(page);
  page.update({ gesture: [] });
  putDown(page);
  if (gesture.length === 0 && !held && situation.prompt?.dismissible) request(page, { command: "dismiss" });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
  return Object.keys(ACTIONS).find((name) => ACTIONS[name].key === key);
}

/** @param {Page} page @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function meaning(page, event) {
  const key = event.key.toLowerCase();
  const control = /** @type {Element} */ (event.target).closest("button");
  const isPress = key === "enter" || key === " ";
  // A key that is held down would go on to press whatever takes the focus next.
  const isIdleRepeat = event.repeat && !key.startsWith("arrow") && !ACTIONS[shortcut(event) ?? ""]?.repeats;
  if (control && isPress) return event.repeat && !control.matches("[data-repeats]") ? () => {} : undefined;
  if (page.state.sheet || event.altKey) return undefined;
  if (key === "escape") return isIdleRepeat ? undefined : () => escapeFrom(page);
  const name = shortcut(event);
  const isPlain = !event.ctrlKey && !event.metaKey && !isPaused(page.state);
  const run =
    (isPlain && (mayTouchCards(page.state) ? onTable : inReview)(page, key)) ||
    (name ? () => perform(page, name) : undefined);
  return run && isIdleRepeat ? () => {} : run;
}

/** @param {Page} page */
export function listenToKeys(page) {
  window.addEventListener("keydown", (event) => {
    // A phone's own keyboard comes up for text fields alone.
    const isTyping = /** @type {Element} */ (event.target).matches("input, textarea");
    if (!page.state.hasKeys && !isTyping) page.update({ hasKeys: true });
    // Choosing from a field's suggestions sends an event with no key.
    const run = event.key && meaning(page, event);
    if (!run) return;
    event.preventDefault();
    run();
  });
}
