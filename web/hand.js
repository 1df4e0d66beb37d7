// What the player does with a card, by whatever means: tap it, pick it up, drop it.

import { announce, hush, tell } from "./bar.js";
import { game, succeeded } from "./game.js";
import { askForCard } from "./panels/card-choice.js";
import { light, lightPick } from "./table/highlights.js";
import { shake } from "./table/motion.js";
import { table } from "./table/table.js";
import { text } from "./words.js";

/** Tells its listeners `touched` when the player goes for a card. */
class Hand extends EventTarget {
  /** The card that waits to be put somewhere. @type {string | undefined} */
  held;
  /** False while the table shows a review. */
  isFree = true;
  /** The move that a tap on its card plays, in place of the best. @type {string | undefined} */
  advised;
  /** In the lesson, the one card that may move. @type {string | undefined} */
  only;

  constructor() {
    super();
    game.onChange(() => {
      this.held = this.advised = undefined;
      light();
    });
  }

  /** Plays a card's best move, or says why it has none. @param {string} card */
  async tap(card) {
    if (!this.#reachFor(card)) return;
    const reply = await game.act(() => {
      const move = this.advised?.startsWith(card) ? this.advised : game.view?.picks[card]?.destinations[0]?.move;
      return move ? this.#command(move) : { command: "pick", card };
    });
    if (reply.error?.code === "unknown-card") return this.#nameTurnedCards();
    if (!succeeded(reply) || reply.events) return;
    this.#shake(card);
    lightPick(card);
    if (reply.say) tell(reply.say);
  }

  /** @param {string} card */
  async pickUp(card) {
    if (!this.#reachFor(card)) return;
    const reply = await game.act(() => {
      if (game.view?.picks[card]?.destinations.length) this.held = card;
      return { command: "pick", card };
    });
    if (!succeeded(reply)) return;
    lightPick(card);
    if (reply.say) tell(reply.say);
    if (this.held) announce(text("page-picked-up", { card: text(`card-${card}`) }));
  }

  putDown() {
    if (this.held) announce(text("page-put-down", { card: text(`card-${this.held}`) }));
    this.held = undefined;
    if (!this.isFree) return;
    light();
    hush();
  }

  /** @param {string} card @param {number | null} place a column, or null for the foundation */
  async drop(card, place) {
    if (place === table.layout?.spots.get(card)?.column) return this.putDown();
    if (this.#reachFor(card)) await this.play(`${card}-${place ?? "F"}`);
  }

  /** @param {string} move */
  async play(move) {
    const reply = await game.act(() => this.#command(move));
    if (reply.error?.code === "unknown-card") return this.#nameTurnedCards();
    if (!succeeded(reply)) light();
  }

  #lastMove = "";

  /** @param {string} move @param {string[]} [turned] @returns {import("./protocol").Command} */
  #command(move, turned) {
    this.#lastMove = move;
    return { command: "move", move, auto: !this.only, turned };
  }

  /** On a board from a real table, only the player can say what the last move turns up. */
  async #nameTurnedCards() {
    const move = this.#lastMove;
    /** @type {string[]} */
    const turned = [];
    for (let card = await askForCard(turned); card; card = await askForCard(turned)) {
      turned.push(card);
      const reply = await game.act(this.#command(move, turned));
      if (reply.error?.code !== "unknown-card") return void succeeded(reply);
    }
  }

  /** @param {string} card */
  #reachFor(card) {
    this.held = undefined;
    if (!this.isFree) return false;
    const mayMove = !this.only || this.only === card;
    if (!mayMove) this.#shake(card);
    this.dispatchEvent(new Event("touched"));
    return mayMove;
  }

  /** @param {string} card */
  #shake(card) {
    for (const name of table.withLoad(card)) shake(/** @type {HTMLElement} */ (table.cards.get(name)));
  }
}

export const hand = new Hand();
