// Lights up a card, the places where it can go and the hosts that are out of its reach.

import { table } from "./table.js";

/**
 * @typedef {object} Lights
 * @property {string} card
 * @property {"picked" | "advised"} look
 * @property {(number | null)[]} places columns from 1, or null for the card's foundation
 * @property {string[]} [hosts]
 */

/** @type {Lights | undefined} */
let lights;
/** What is lit when nothing else is. @type {string | undefined} */
let standingMove;

/** What a card would land on. @param {number | null} place @param {string} card */
function receiver(place, card) {
  if (place === null) return table.homeSlots[card[1]];
  const uncovered = table.view?.columns[place - 1].cards.at(-1);
  return uncovered ? table.cards.get(uncovered) : table.columnSlots[place - 1];
}

function paint() {
  for (const node of table.root.querySelectorAll("[data-light]")) node.removeAttribute("data-light");
  const shown = lights ?? (standingMove && lightsOf(standingMove));
  if (!shown) return;
  const { card, look, places, hosts = [] } = shown;
  for (const host of hosts) table.cards.get(host)?.setAttribute("data-light", "host");
  for (const place of places) receiver(place, card)?.setAttribute("data-light", "target");
  for (const name of table.withLoad(card))
    table.cards.get(name)?.setAttribute("data-light", name === card ? look : "load");
}

/** @param {Lights} [wanted] nothing to put the lights out */
export function light(wanted) {
  lights = wanted;
  paint();
}

/** Shows all that the view says of a card. @param {string} card */
export function lightPick(card) {
  const pick = table.view?.picks[card];
  light(pick && { card, look: "picked", places: pick.destinations.map(({ column }) => column), hosts: pick.hosts });
}

/** @param {string} move @returns {Lights} */
function lightsOf(move) {
  const card = move.slice(0, 2);
  const destination = table.view?.picks[card]?.destinations.find((destination) => destination.move === move);
  return { card, look: "advised", places: destination ? [destination.column] : [] };
}

/** Shows one move, such as `8H-9S`. @param {string} move */
export function lightMove(move) {
  light(lightsOf(move));
}

/** Shows a move whenever nothing else is lit. @param {string | undefined} move */
export function keepLit(move) {
  standingMove = move;
  paint();
}

table.addEventListener("drawn", paint);
