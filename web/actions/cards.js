// What the player does with a card, by whatever means: tap it, pick it up, drop it.

import { mayTouchCards, shownView } from "../state.js";
import { locate, placesFor } from "../table/columns.js";
import { tryMove } from "./review.js";

/** @typedef {import("../requests.js").Page} Page */
/** @typedef {import("../table/places.js").Place} Place */
/** @typedef {Extract<import("../protocol").Command, {command: "move" | "correct" | "mend"}>} Naming */

/** The move that is lit, which a tap on its card plays in place of the best. @param {import("../state.js").State} state */
export const advisedMove = (state) => state.situation.prompt?.move ?? undefined;

/** Plays a card's best move, or says why it has none. @param {Page} page @param {string} card */
export async function tap(page, card) {
  if (needsAim(page.state, card)) return pickUp(page, card);
  if (!reachFor(page)) return;
  if (page.state.reviewing) return tryMove(page, shownView(page.state).picks[card]?.destinations[0]?.move ?? card);
  /** @type {string | undefined} */
  let move;
  const reply = await page.engine.orderFor(card, () => {
    const advised = advisedMove(page.state);
    move = advised?.startsWith(card) ? advised : page.state.view.picks[card]?.destinations[0]?.move;
    return move ? moving(move) : { command: "pick", card };
  });
  if (move) askIfUnknown(page, reply, moving(move));
  else explain(page, card, reply);
}

/** In a puzzle or a review the choice among a card's moves is the player's. @param {import("../state.js").State} state @param {string} card */
function needsAim(state, card) {
  const moves = shownView(state).legal.filter((move) => move.startsWith(card));
  if (state.reviewing) return moves.length > 1;
  return Boolean(state.situation.puzzle) && moves.length > 1 && !advisedMove(state)?.startsWith(card);
}

/** Shows where the hosts of a card lie. @param {Page} page @param {string} card */
export async function inspect(page, card) {
  if (page.state.reviewing) page.update({ refused: { card } });
  else if (reachFor(page)) explain(page, card, await page.engine.order({ command: "pick", card }));
}

/** @param {Page} page @param {string} card @param {import("../protocol").Reply} reply to `pick` */
function explain(page, card, { say }) {
  if (!say) return;
  page.update({ refused: { card } });
  page.tell(say);
}

/** @param {Page} page @param {string} card */
export async function pickUp(page, card) {
  if (!reachFor(page)) return;
  page.update({ held: card });
  const { say } = page.state.reviewing ? { say: "" } : await page.engine.quietly({ command: "pick", card });
  if (page.state.held !== card) return;
  const { text } = page.state.words;
  if (say) page.tell(say);
  page.announce(text("page-picked-up", { card: text(`card-${card}`) }));
}

/** @param {Page} page */
export function putDown(page) {
  const { held, words } = page.state;
  page.update({ held: undefined, refused: undefined, news: undefined });
  if (held) page.tell(words.text("put-back", { card: words.text(`card-${held}`) }));
}

/** Puts a card on a place. A card in hand stays there if it is refused. @param {Page} page @param {string} card @param {Place} place */
export async function drop(page, card, place) {
  const [view, { held }] = [shownView(page.state), page.state];
  if (place === locate(view, card)?.column) return putDown(page);
  if (place !== null && view.picks[card]?.idle?.includes(place)) return inspect(page, card);
  if (!reachFor(page)) return;
  page.update({ held });
  // Aimed at a column where its host lies buried, the move names the host, and so does the refusal.
  const isAllowed = placesFor(view, card).includes(place);
  const host = isAllowed ? undefined : view.picks[card]?.hosts.find((host) => locate(view, host)?.column === place);
  const move = `${card}-${host ?? place ?? "F"}`;
  if (page.state.reviewing) return tryMove(page, move);
  const reply = await page.engine.orderFor(card, () => moving(move));
  if (reply.error?.code === "illegal-move") page.update({ refused: { card } });
  askIfUnknown(page, reply, moving(move));
}

/** Sends a move or a correction with the cards named so far. A refusal leaves the question open. @param {Page} page @param {Naming} command */
export async function playNaming(page, command) {
  const { sheet } = page.state;
  const reply = await page.engine.order(command);
  const isSettled = reply.ok || reply.error?.code === "stale";
  if (isSettled && sheet?.name === page.state.sheet?.name) page.update({ sheet: undefined });
  if (reply.say && command.command !== "move") page.tell(reply.say);
  askIfUnknown(page, reply, command);
}

/**
 * On a board from a real table, only the player can say what a move turns up.
 * @param {Page} page @param {import("../protocol").Reply} reply @param {Naming} command
 */
export function askIfUnknown(page, { error }, command) {
  if (error?.code !== "unknown-card") return;
  page.update({ sheet: { name: "card-choice", command, question: error.message }, held: undefined, news: undefined });
}

/** @param {string} move @returns {Naming} */
const moving = (move) => ({ command: "move", move, auto: true });

/** Whether the cards may be touched. If so, the hand is emptied for one. @param {Page} page */
function reachFor(page) {
  if (!page.state.reviewing) page.update({ held: undefined, news: undefined, refused: undefined });
  return mayTouchCards(page.state);
}
