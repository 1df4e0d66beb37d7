// Which cards and places are lit. A key is a card, a column's number or a foundation's suit.

import { placesFor, withLoad } from "./columns.js";
import { backKey } from "./layout.js";

/** @typedef {import("../protocol").View} View */
/** @typedef {Map<string, "picked" | "advised" | "load" | "target" | "host" | "named" | "goal">} Lights */

/** A card in hand: where it can go, and its hosts that are out of reach. @param {View} view @param {string} card */
export function pickLights(view, card) {
  return lights(view, card, "picked", placesFor(view, card), view.picks[card]?.hosts ?? []);
}

/**
 * What a hint or a reason speaks of: a move such as `8H-9S`, some cards, and the column that is dug in.
 * @param {View} view @param {import("../advice.js").Advice} advice
 */
export function adviceLights(view, { kind, move, cards = [], goal }) {
  /** @type {Lights} */
  const named = new Map(
    cards.map((card) => [card, ["hint", "puzzle", "plan"].includes(kind ?? "") ? "load" : "named"]),
  );
  if (goal) named.set(backKey(goal, view.columns[goal - 1].hidden - 1), "goal");
  if (!move) return named;
  const card = move.slice(0, 2);
  const destination = view.picks[card]?.destinations.find((destination) => destination.move === move);
  return new Map([...named, ...lights(view, card, "advised", destination ? [destination.column] : [], [])]);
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
