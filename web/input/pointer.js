// Feeds the table's pointer events to the gesture's state machine, and does what it makes of them.

import { drop, inspect, pickUp, putDown, tap } from "../actions/cards.js";
import { mayTouchCards, shownView } from "../state.js";
import { locate, placesFor } from "../table/columns.js";
import { landing, targetAt } from "../table/places.js";
import { advance } from "./gesture.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../table/layout.js").Layout} Layout */

/** A click this soon after a release belongs to it. Any other comes from a screen reader. */
const CLICK_FOLLOWS_MS = 500;

/**
 * @param {Page} page @param {{root: HTMLElement, layout?: Layout}} table
 * @param {(event: PointerEvent) => boolean} isEcho
 */
export function listenToPointers(page, table, isEcho) {
  const { root } = table;
  let releasedAt = -Infinity;

  /** @param {import("./gesture.js").Input["kind"]} kind @returns {(event: PointerEvent) => void} */
  const feed = (kind) => (event) => {
    const { layout } = table;
    const { gesture } = page.state;
    if (kind === "up") releasedAt = event.timeStamp;
    if (!layout || !mayTouchCards(page.state) || (kind !== "down" && gesture.length === 0)) return;
    const { left, top } = root.getBoundingClientRect();
    const at = { x: event.clientX - left, y: event.clientY - top };
    const isMouse = event.pointerType === "mouse";
    if (kind === "down" && (event.button !== 0 || (isMouse && event.ctrlKey))) {
      const { card } = targetAt(layout, at);
      return void (card && event.button !== 1 && act(page, { kind: "pick-up", card }, layout));
    }
    const input = { kind, id: event.pointerId, at, time: event.timeStamp, isMouse };
    // A primary pointer is the only one down, so any other has lost its release.
    const step = advance(
      kind === "down" && event.isPrimary ? [] : gesture,
      { ...input, isEcho: isEcho(event) },
      layout,
    );
    page.update({ gesture: step.gesture });
    if (step.intent) act(page, step.intent, layout);
  };
  root.addEventListener("pointerdown", feed("down"));
  window.addEventListener("pointermove", feed("move"));
  window.addEventListener("pointerup", feed("up"));
  window.addEventListener("pointercancel", feed("cancel"));
  for (const name of ["blur", "resize"]) window.addEventListener(name, () => page.update({ gesture: [] }));

  // Left to itself, a browser makes of a touch a fling, a menu, a magnifier or a late click.
  const keep = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
  root.addEventListener("touchstart", (event) => page.state.isZoomed || keep(event), { passive: false });
  root.addEventListener("contextmenu", keep);

  root.addEventListener("click", (event) => {
    const isSpoken = event.detail === 0 || event.timeStamp - releasedAt > CLICK_FOLLOWS_MS;
    if (!isSpoken || !table.layout || !mayTouchCards(page.state)) return;
    const { card, column, home } = /** @type {HTMLElement} */ (event.target).dataset;
    const place = home ? null : column ? Number(column) : locate(shownView(page.state), card ?? "")?.column;
    act(page, { kind: "tap", card: place ? card : undefined, place }, table.layout);
  });
}

/** @param {Page} page @param {import("./gesture.js").Intent} intent @param {Layout} layout */
async function act(page, intent, layout) {
  const [view, { held }] = [shownView(page.state), page.state];
  if (intent.kind === "pick-up") {
    // A card with nowhere to go is not left in hand, where it would use up the next tap.
    await (placesFor(view, intent.card).length > 0 ? pickUp : inspect)(page, intent.card);
  } else if (intent.kind === "drop") {
    const { card, corner } = intent;
    const place = landing(layout, card, corner, placesFor(view, card));
    page.update({ held: undefined, dropped: place === undefined ? undefined : intent });
    if (place !== undefined) await drop(page, card, place);
    if (page.state.dropped === intent) page.update({ dropped: undefined });
  } else if (held && intent.place !== undefined && !isChangeOfMind(view, held, intent)) {
    const dropping = drop(page, held, intent.place);
    page.update({ held: undefined });
    await dropping;
  } else if (intent.card) {
    // In a puzzle, a move that was not meant would count as a miss.
    await (held && page.state.situation.puzzle ? pickUp : tap)(page, intent.card);
  } else putDown(page);
}

/**
 * Whether a tap is on another card that can move, and is no place for the one in hand.
 * @param {import("../protocol").View} view @param {string} held
 * @param {{place?: import("../table/places.js").Place, card?: string}} tapped
 */
function isChangeOfMind(view, held, { place = null, card }) {
  if (!card || card === held || placesFor(view, card).length === 0) return false;
  return !placesFor(view, held).includes(place) && !view.picks[held]?.hosts.includes(card);
}
