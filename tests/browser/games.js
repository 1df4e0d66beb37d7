// The games that the tests play.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./hosts.js";

const lines = readFileSync(join(ROOT, "crates/yukon-core/tests/data/winning-lines.txt"), "utf8").split("\n");

/** Moves that win deal 1. */
export const WIN = lines
  .find((line) => line.startsWith("1 "))
  .split(" ")
  .slice(1);

const RANKS = "A23456789TJQK";
export const linkTo = (text) => `#${new URLSearchParams({ game: text })}`;
export const recordOf = (moves) => `Deal: 1\nMoves: ${moves.join(" ")}`;

const careless = `6H-7S 8D-9C AS-2H 7S-8D TS-JH TD-JS 2C-3H 4H-5C TS-JD TC-JH JS-QH 2H-3S 5H-6S QS-KH 6C-7D 5C-6D JS-QD
AS-2D 5H-6C 7D-8C 3H-4S JS-QH 5C-6H 5C-6D AS-2H JS-QD AS-2D JS-QH 2H-F 5C-6H JS-QD QD-KC JH-QC 2D-3S 9C-TD JS-QH KH-E
QC-KD 5C-6D`.split(/\s/);

/** A game of deal 1 that was thrown away, and still has moves. */
export const LOST = { record: recordOf(careless), length: careless.length, losingMove: 35 };

const deck = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const mixed = deck.map((_, i) => deck[(i * 19 + 7) % 52]).sort((a, b) => (b[0] === "A") - (a[0] === "A"));

/** A board with 46 face-up cards in one column. */
export const LONG_COLUMN = [...mixed.slice(46, 49), mixed.slice(0, 46).join(" "), ...mixed.slice(49)].join("\n");

/** The Q♠ has two hosts, and either move turns up the hidden card. */
export const smallBoard = (hidden, other) =>
  `Foundations: JC JD JH JS\n<${other}> <${hidden}> QS KS\nKH\nKD\nKC QH\n-\n-\n-`;

export const saveFile = (name) => join(ROOT, "crates/yukon-import/tests/data", name);

export async function playTwoMoves(player) {
  await player.visit();
  await player.card("5C").click();
  await player.hasMoved(1);
  await player.card("TS").click();
  await player.hasMoved(2);
}

export const gameOf = (deal, moves) => linkTo(`Deal: ${deal}\nMoves: ${moves}`);

/** A position with no move left. */
export const STUCK = `Foundations: 8C 8D 8H 8S
<9C> <9D> KC
<9H> <9S> KD
<TC> <TD> KH
<TH> <QC> KS
<JD> <JH> JC
<QD> <QH> TS
<QS> JS`;

/** Stores games of one move each in the home of `yukon web`. */
export async function manyGames(host, count) {
  for (let game = 0; game < count; game++) {
    await host.ask({ command: "new", deal: "1" });
    await host.ask({ command: "move", move: "5C-6H" });
  }
}

/** A seeded die: `roll(6)` is 0 to 5. */
export function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

/** Only the Q♠ can turn a card up, once the 10♠ has left its host. */
export const TWO_STEPS = `Foundations: 8C 8D 8H 8S
<9C> <9D> <9H> <9S> <TC> <TD> <TH> <JC> <JD> <JS> <QC> <QD> <QH> <KD> QS
KH TS
JH
KC
KS
-
-`;

/** Lost by its last move, for a reason that takes three cases. */
export const TAKEN_EIGHT = "Deal: 1463791851\nMoves: 8S-9D 3S-4D QS-KD 7C-8D";
