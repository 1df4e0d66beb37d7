// Which cards and places are lit. A key is a card, a column's number or a foundation's suit.

import { placesFor, withLoad } from "./columns.js";

/** @typedef {import("../protocol").View} View */
/** @typedef {Map<string, "picked" | "advised" | "load" | "target" | "host">} Lights */

/** A card in hand: where it can go, and its hosts that are out of reach. @param {View} view @param {string} card */
export function pickLights(view, card) {
  return lights(view, card, "picked", placesFor(view, card), view.picks[card]?.hosts ?? []);
}

/** One move, such as `8H-9S`. @param {View} view @param {string} move */
export function moveLights(view, move) {
  const card = move.slice(0, 2);
  const destination = view.picks[card]?.destinations.find((destination) => destination.move === move);
  return lights(view, card, "advised", destination ? [destination.column] : [], []);
}

/**
 * @param {View} view @param {string} card @param {"picked" | "advised"} look
 * @param {(number | null)[]} places @param {string[]} hosts
 */
function lights(view, card, look, places, hosts) {
  /** @type {Lights} */
  const lit = new Map();
  for (const host of hosts) lit.set(host, "host");
  for (const place of places) {
    lit.set(place === null ? card[1] : (view.columns[place - 1].cards.at(-1) ?? String(place)), "target");
  }
  for (const name of withLoad(view, card)) lit.set(name, name === card ? look : "load");
  return lit;
}
