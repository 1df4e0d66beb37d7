// A real table while it is being entered. Each change gives a new draft.

import { RANKS, SUITS } from "../table/layout.js";

/**
 * @typedef {object} Draft
 * @property {string} rules
 * @property {number[]} hidden how many cards lie face down in each column
 * @property {string[][]} places each column's face-up cards, and then the foundations' top cards. One
 *   that is still to be entered is "".
 * @property {Spot} at where the next card goes
 * @property {Spot} [resume] where the cursor was before it went back to correct a card
 * @property {string} [amends] the stamp of the position that it puts right, if it was copied from one
 * @property {boolean} [isStarted] whether a game has begun from it, and it has not changed since
 * @property {{say: string, record: string, cards: string, rules: string}} [typed] the text that it was read from
 */
/** A column's `index` may be its length, where a card is added. @typedef {{column: number, index: number}} Spot */
/** @typedef {{id: string, values: Record<string, string | number>, card?: string, column?: number}} Fault */

export const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
/** The foundations, as one more column with a place for each suit. */
export const HOME = 7;
export const DECK = 52;

/** @param {string} rules @returns {Draft} */
export const freshDeal = (rules) => ({
  rules,
  hidden: COLUMNS,
  places: [...COLUMNS.map((column) => Array(column ? 5 : 1).fill("")), SUITS.map(() => "")],
  at: { column: 0, index: 0 },
});

/** A game in play, as its cards lie now. @param {import("../protocol").View} view @param {string} amends @returns {Draft} */
export function asItLies({ rules, columns, foundations }, amends) {
  const top = (/** @type {string} */ suit) => {
    const height = foundations[/** @type {"C"} */ (suit)];
    return height ? RANKS[height - 1] + suit : "";
  };
  const places = [...columns.map(({ cards }) => cards), SUITS.map(top)];
  return { rules, hidden: columns.map(({ hidden }) => hidden), places, at: { column: 0, index: 0 }, amends };
}

/** @param {Draft} draft @param {Spot} [spot] */
export const cardIn = ({ places, at }, spot = at) => places[spot.column][spot.index] ?? "";
/** @param {Spot} a @param {Spot} b */
export const isSame = (a, b) => a.column === b.column && a.index === b.index;
/** @param {Draft} draft @returns {Spot[]} */
const spots = ({ places }) => places.flatMap((cards, column) => cards.map((_, index) => ({ column, index })));

/** The cards that a place accounts for: a foundation has all those under its top. @param {Draft} draft @param {Spot} spot */
export function cardsIn(draft, spot) {
  const card = cardIn(draft, spot);
  if (spot.column !== HOME || !card) return card ? [card] : [];
  return [...RANKS.slice(0, RANKS.indexOf(card[0]) + 1)].map((rank) => rank + card[1]);
}

/** @param {Draft} draft */
export const entered = (draft) => spots(draft).flatMap((spot) => cardsIn(draft, spot));
/** How many cards are neither entered nor face down. @param {Draft} draft */
export const toGo = (draft) => draft.hidden.reduce((left, count) => left - count, DECK - entered(draft).length);
/** Where a card is, apart from under the cursor. @param {Draft} draft @param {string} card */
export const spotOf = (draft, card) =>
  spots(draft).find((spot) => !isSame(spot, draft.at) && cardsIn(draft, spot).includes(card));

/** @param {Draft} draft @param {Spot} spot @param {number} count how many places go @param {string[]} cards @returns {Draft} */
function spliced(draft, { column, index }, count, ...cards) {
  const changed = (/** @type {string[]} */ old) => [...old.slice(0, index), ...cards, ...old.slice(index + count)];
  return { ...draft, places: draft.places.map((old, other) => (other === column ? changed(old) : old)) };
}

/** @param {Draft} draft @param {Spot} at @returns {Draft} */
export const goTo = (draft, at) => ({ ...draft, at, resume: cardIn(draft) ? draft.resume : draft.at });

/** Enters a card, and moves on to the next empty place. @param {Draft} draft @param {string} card @returns {Draft} */
export function put(draft, card) {
  const { at, resume } = draft;
  const next = { ...spliced(draft, at, 1, card), resume: undefined };
  const end = { column: at.column, index: next.places[at.column].length };
  if (toGo(next) === 0) return next;
  if (at.index === draft.places[at.column].length) return { ...next, at: end };
  const isCorrection = cardIn(draft) || at.column === HOME;
  if (isCorrection && resume && resume.column !== HOME && !cardIn(next, resume))
    return goTo(next, within(next, resume));
  const empty = spots(next).filter((spot) => spot.column !== HOME && !cardIn(next, spot));
  const later = empty.find(({ column, index }) => (column - at.column || index - at.index) > 0);
  return { ...next, at: later ?? empty[0] ?? (at.column === HOME ? at : end) };
}

/** Takes a card from where it was wrongly entered, and enters it here. @param {Draft} draft @param {string} card */
export function bringHere(draft, card) {
  const from = spotOf(draft, card);
  if (!from) return draft;
  const lower = from.column === HOME && RANKS[RANKS.indexOf(card[0]) - 1];
  const next = put(spliced(draft, from, 1, lower ? lower + card[1] : ""), card);
  return from.column === HOME ? next : { ...next, at: from };
}

/** Empties the place under the cursor, or else the last one before it that has a card. @param {Draft} draft @returns {Draft} */
export function erase(draft) {
  const { at } = draft;
  const isBefore = (/** @type {Spot} */ { column, index }) =>
    at.column === HOME ? column === HOME && index === at.index : (column - at.column || index - at.index) <= 0;
  const last = spots(draft)
    .filter((spot) => isBefore(spot) && cardIn(draft, spot))
    .at(-1);
  return last ? { ...spliced(draft, last, 1, ""), at: last } : draft;
}

/** @param {Draft} draft @param {Spot} spot @returns {Spot} */
function within({ places }, { column, index }) {
  return { column, index: Math.max(0, Math.min(index, places[column].length - Number(column === HOME))) };
}

/** Moves the cursor. The foundations lie above the columns. @param {Draft} draft @param {number} across @param {number} down */
export function step(draft, across, down) {
  const { column, index } = draft.at;
  if (column === HOME)
    return goTo(draft, within(draft, down > 0 ? { column: index + 3, index: 0 } : { column, index: index + across }));
  if (index + down < 0) return goTo(draft, within(draft, { column: HOME, index: column - 3 }));
  return goTo(draft, within(draft, { column: (column + across + 7) % 7, index: index + down }));
}

/** @param {Draft} draft @param {number} change @returns {Draft} */
export function changeHidden(draft, change) {
  const changed = (/** @type {number} */ count) => Math.max(0, Math.min(count + change, DECK - 1));
  return {
    ...draft,
    hidden: draft.hidden.map((count, column) => (column === draft.at.column ? changed(count) : count)),
  };
}

/** Adds a place after the cursor's card, or takes an empty one away, or else the cursor's own. @param {Draft} draft @param {number} change @returns {Draft} */
export function changeFaceUp(draft, change) {
  const { column, index } = draft.at;
  const cards = draft.places[column];
  if (column === HOME || (change > 0 && cards.length >= DECK)) return draft;
  if (change > 0) {
    const at = { column, index: index + Number(Boolean(cardIn(draft))) };
    return { ...spliced(draft, at, 0, ""), at };
  }
  const empty = cards.lastIndexOf("");
  const next = spliced(draft, { column, index: empty < 0 ? Math.min(index, cards.length - 1) : empty }, 1);
  return { ...next, at: within(next, draft.at) };
}

/** The first thing that keeps the draft from being a board. @param {Draft} draft @returns {Fault | undefined} */
export function faultOf(draft) {
  const card = entered(draft).find((card, index, cards) => cards.indexOf(card) < index);
  if (card) return { id: "page-editor-doubled", values: {}, card };
  const left = toGo(draft);
  if (left) return { id: left < 0 ? "page-editor-too-many" : "page-editor-too-few", values: { count: DECK - left } };
  const column = COLUMNS.find((column) => draft.hidden[column] && !draft.places[column].some(Boolean));
  return column === undefined ? undefined : { id: "page-editor-bare", values: { column: column + 1 }, column };
}

/** Places that were left empty are left out. @param {Draft} draft */
export function boardText({ rules, hidden, places }) {
  const line = (/** @type {number} */ column) =>
    [...Array(hidden[column] ?? 0).fill("<??>"), ...places[column].filter(Boolean)].join(" ") || "-";
  return [`Rules: ${rules}`, `Foundations: ${line(HOME)}`, ...COLUMNS.map(line)].join("\n");
}

/** The cards alone, whatever the game. @param {Draft} draft */
export const cardsOf = (draft) => boardText({ ...draft, rules: "" });

/** The record that the draft was read from, until a card is changed. It may have moves, and name face-down cards. @param {Draft} draft */
export const typedRecord = (draft) =>
  draft.typed?.cards === cardsOf(draft)
    ? draft.typed.record.replace(/^Rules: .*/m, `Rules: ${draft.rules}`)
    : undefined;

/** How the draft was read from a text, for as long as that is true of it. @param {Draft} draft */
export const readAs = (draft) =>
  typedRecord(draft) && draft.typed?.rules === draft.rules ? draft.typed.say : undefined;
