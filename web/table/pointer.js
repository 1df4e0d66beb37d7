// Mouse, finger and pen alike: a tap, a drag, and a long press or right click to pick a card up.

import { hand } from "../hand.js";
import { light, lightPick } from "./highlights.js";
import { landing } from "./layout.js";
import { Load } from "./load.js";
import { table } from "./table.js";

const DRAG_FROM_PX = 7;
const LONG_PRESS_MS = 550;
const DOUBLE_CLICK_MS = 350;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {import("./motion.js").Point} start
 * @property {string} card
 * @property {Load} [load] once it is a drag
 * @property {number} timer
 */

/** @type {Press | undefined} */
let press;
/** Whether the click that ends this press has nothing left to do. */
let isSpent = false;
let lastClick = 0;

/** @param {Event} event */
const cardAt = ({ target }) =>
  /** @type {Element} */ (target).closest("[data-card]:not(.home)")?.getAttribute("data-card");

/** @param {PointerEvent} event */
function begin(event) {
  if (!event.isPrimary) return;
  end();
  isSpent = false;
  const card = cardAt(event);
  if (!card || event.button !== 0 || !hand.isFree) return;
  const timer = event.pointerType === "mouse" ? 0 : window.setTimeout(() => pickUp(card), LONG_PRESS_MS);
  press = { pointer: event.pointerId, start: { x: event.clientX, y: event.clientY }, card, timer };
  if (!hand.held) lightPick(card);
}

/** @param {string} card */
function pickUp(card) {
  if (isSpent) return;
  isSpent = true;
  hand.pickUp(card);
}

/** @param {PointerEvent} event */
function follow(event) {
  if (press?.pointer !== event.pointerId) return;
  const by = { x: event.clientX - press.start.x, y: event.clientY - press.start.y };
  if (!press.load) {
    if (Math.hypot(by.x, by.y) < DRAG_FROM_PX) return;
    clearTimeout(press.timer);
    isSpent = true;
    hand.putDown();
    lightPick(press.card);
    press.load = new Load(press.card);
  }
  press.load.carry(by);
}

/** @param {PointerEvent} [release] nothing if the press is cancelled */
async function end(release) {
  if (!press) return;
  const { card, load, timer } = press;
  press = undefined;
  clearTimeout(timer);
  if (!hand.held && (load || !isSpent)) light();
  // A browser swallows the click of a finger that taps soon after a fast drag.
  if (release && release.pointerType !== "mouse" && !isSpent) {
    isSpent = true;
    tap(card);
  }
  if (release && load && table.layout) {
    const allowed = table.view?.picks[card]?.destinations.map(({ column }) => column) ?? [];
    const place = landing(table.layout, load.corner, allowed, table.layout.spots.get(card)?.column ?? null);
    if (place !== undefined) await hand.drop(card, place);
  }
  load?.letGo();
}

/** @param {string} card */
function tap(card) {
  const column = table.layout?.spots.get(card)?.column;
  if (hand.held && column) hand.drop(hand.held, column);
  else hand.tap(card);
}

/** @param {MouseEvent} event */
function click(event) {
  // A double click means one move, not a second by the card that the first uncovered.
  const isEcho = event.detail === 2 && event.timeStamp - lastClick < DOUBLE_CLICK_MS && !hand.held;
  const wasSpent = isSpent && event.detail > 0;
  lastClick = event.timeStamp;
  if (wasSpent || isEcho) return;
  const card = cardAt(event);
  const { column, home } = /** @type {HTMLElement} */ (event.target).dataset;
  if (card) tap(card);
  else if (hand.held && (column || home)) hand.drop(hand.held, home ? null : Number(column));
  else hand.putDown();
}

export function listenToPointers() {
  table.root.addEventListener("pointerdown", begin);
  table.root.addEventListener("click", click);
  table.root.addEventListener("contextmenu", (event) => {
    const card = cardAt(event);
    if (!card) return;
    event.preventDefault();
    pickUp(card);
  });
  window.addEventListener("pointermove", follow);
  window.addEventListener("pointerup", (event) => press?.pointer === event.pointerId && end(event));
  window.addEventListener("pointercancel", (event) => press?.pointer === event.pointerId && end());
  window.addEventListener("blur", () => end());
  window.addEventListener("keydown", (event) => event.key === "Escape" && end());
}
