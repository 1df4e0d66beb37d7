// Keeps a half-entered table, and unfinished edits to the one in play, through a reload.

import { SUITS } from "../table/layout.js";
import { COLUMNS, DECK, HOME } from "./draft.js";

const KEY = "yukon-real-table";
const VERSION = 1;

/** @typedef {{draft?: import("./draft.js").Draft, edits?: import("./draft.js").Draft}} RealTable */

/** @param {import("./draft.js").Draft} draft */
function isSound({ rules, hidden, places, at }) {
  return (
    typeof rules === "string" &&
    hidden.length === COLUMNS.length &&
    hidden.every((count) => Number.isInteger(count) && count >= 0 && count < DECK) &&
    places.length === HOME + 1 &&
    places[HOME].length === SUITS.length &&
    places.every((cards) => cards.every((card) => /^([2-9ATJQK][CDHS])?$/.test(card))) &&
    at.index >= 0 &&
    at.index <= places[at.column].length - Number(at.column === HOME)
  );
}

/** @param {import("./draft.js").Draft} [draft] */
const restored = (draft) => (draft && isSound(draft) ? { ...draft, resume: undefined } : undefined);

/** What any tab has kept last. @param {import("../state.js").Store} store @returns {RealTable} */
export function realTable({ state }) {
  try {
    const { version, draft, edits } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (version === VERSION) return { draft: restored(draft), edits: restored(edits) };
  } catch {
    // Nothing is kept, or the browser forbids storage, and then the page's own state has to do.
  }
  return state.realTable ?? {};
}

/** @param {import("../state.js").Store} store @param {RealTable} change */
export function keepRealTable(store, change) {
  const kept = { ...realTable(store), ...change };
  store.update({ realTable: kept });
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...kept }));
  } catch {
    // It still outlasts the sheet.
  }
}
